export { withHighlight } from './highlight.ts';
export { MARK_GLYPHS, type SeatMark, marksOf } from './mark-glyphs.ts';
export { SeatMap } from './seat-map.tsx';
export * from './types.ts';
