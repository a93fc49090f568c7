export { SeatMap } from './seat-map.tsx';
export * from './types.ts';
