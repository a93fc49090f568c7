export { toHallFile } from './formats/hall-file.ts';
export { MAX_FILE_BYTES } from './limits.ts';
export { type LabelRule, type LabelRules, Mapping, NO_DECISIONS, readMapping } from './mapping.ts';
export * from './open-plan.ts';
export type { Format, LabelSource, Proposal, Shape } from './plan.ts';
export type { Problem, ProblemCode } from './problem.ts';
