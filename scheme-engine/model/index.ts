export * from './build-hall.ts';
export * from './geometry.ts';
export * from './hall-error.ts';
export * from './hall.ts';
export * from './scheme.ts';
