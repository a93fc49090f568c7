export * from './build-hall.ts';
export * from './geometry.ts';
export * from './hall-error.ts';
export * from './hall.ts';
export * from './scheme.ts';
export * from './once-per-hall.ts';
export * from './seat-index.ts';
export * from './sector-boxes.ts';
