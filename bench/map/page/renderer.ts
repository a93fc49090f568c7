import type { Picture } from '../../../scheme-engine/view/types.ts';

/** Shows new paints. By the time it returns they are drawn, or will be in the next frame. */
export type Repaint = (paints: Uint8Array, changed: readonly number[]) => void;

/** Fills the host with a map that follows wheel and drag. Resolves once all of it is drawn. */
export type Mount = (host: HTMLElement, picture: Picture) => Promise<Repaint>;
