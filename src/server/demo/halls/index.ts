export { arena } from './arena.ts';
export type { DemoHall } from './demo-hall.ts';
export { soldInClumps } from '../../../../scheme-engine/model/sold-in-clumps.ts';
export { stadium } from './stadium.ts';
export { theatre } from './theatre.ts';
