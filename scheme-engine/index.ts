export * from './import/index.ts';
export * from './model/index.ts';
export * from './seating/index.ts';
export * from './view/index.ts';
