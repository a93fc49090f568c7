import type { Mount } from '../renderer.ts';

/** The floor: what the browser and the measuring cost by themselves. */
export const mount: Mount = async () => () => undefined;
