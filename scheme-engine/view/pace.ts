import type { Screen } from './screen.ts';

/** Painting may take this much of a frame. The browser needs the rest to show the pixels. */
const BUDGET_MS = 6;
/** So many more slow frames than quick ones mean a slow device, and not a hiccup. */
const PATIENCE = 4;
/** A device that takes this long over a map at rest need not fail a gesture to be known as slow. */
const HOPELESS_MS = 40;

/** A struggling gesture has fewer pixels, and leaves the backdrop stretched until it ends. */
export type Motion = 'resting' | 'moving' | 'struggling';

/** Finds out from its paints whether a device can keep up with a gesture. */
export class Pace {
  #slowness = 0;

  motionWhen(moving: boolean): Motion {
    if (!moving) return 'resting';
    return this.#slowness < PATIENCE ? 'moving' : 'struggling';
  }

  note(paintMs: number, motion: Motion): void {
    if (motion === 'moving') {
      this.#slowness = Math.max(0, this.#slowness + (paintMs > BUDGET_MS ? 1 : -1));
    } else if (motion === 'resting') {
      // After a quick paint at rest, the next gesture gets one frame to do better.
      this.#slowness = paintMs > HOPELESS_MS ? PATIENCE : Math.min(this.#slowness, PATIENCE - 1);
    }
  }
}

export function pixelRatioFor({ movingRatio, restingRatio }: Screen, motion: Motion): number {
  return { resting: restingRatio, moving: movingRatio, struggling: Math.min(movingRatio, 1) }[
    motion
  ];
}
