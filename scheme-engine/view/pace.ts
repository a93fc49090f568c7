import type { Screen } from './screen.ts';

/** Painting may take this much of a frame. The browser needs the rest to show the pixels. */
const BUDGET_MS = 6;
/** So many more slow frames than quick ones mean a slow device, and not a hiccup. */
const PATIENCE = 4;

/** Chooses the pixel ratio of a gesture: a device that cannot keep up gets fewer pixels until it rests. */
export class Pace {
  #slowness = 0;

  ratioFor({ movingRatio, restingRatio }: Screen, moving: boolean): number {
    if (!moving) return restingRatio;
    return this.#slowness < PATIENCE ? movingRatio : Math.min(movingRatio, 1);
  }

  note(paintMs: number, moving: boolean): void {
    // After a rest, the next gesture gets one frame to do better.
    if (!moving) this.#slowness = Math.min(this.#slowness, PATIENCE - 1);
    else if (paintMs > BUDGET_MS) this.#slowness++;
    else if (this.#slowness < PATIENCE) this.#slowness = Math.max(0, this.#slowness - 1);
  }
}
