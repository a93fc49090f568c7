export { withHighlight } from './highlight.ts';
export { SeatMap } from './seat-map.tsx';
export { seatsInside } from './seats-inside.ts';
export * from './types.ts';
