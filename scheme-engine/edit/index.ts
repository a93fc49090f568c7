export { applyEdits, idleEdits } from './apply-edits.ts';
export { describeSelection } from './describe-selection.ts';
export * from './edit.ts';
export { polygonOf } from './regions.ts';
export { type RowNumbering, rowLabels, type SeatNumbering, seatLabels } from './renumber.ts';
export * from './selection.ts';
export * from './decisions.ts';
export * from './history.ts';
export * from './summary.ts';
