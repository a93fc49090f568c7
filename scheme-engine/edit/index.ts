export { applyEdits } from './apply-edits.ts';
export { describeSelection } from './describe-selection.ts';
export * from './edit.ts';
export { polygonOf } from './regions.ts';
export { type RowNumbering, rowLabels, type SeatNumbering, seatLabels } from './renumber.ts';
export * from './selection.ts';
