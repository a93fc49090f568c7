import { BackdropImage } from './backdrop-image.ts';
import { BackdropRaster } from './backdrop-raster.ts';
import { framing, type View } from './camera.ts';
import { darkBackdrop } from './dark-backdrop.ts';
import type { Motion } from './pace.ts';
import type { Picture } from './types.ts';

/** In a gesture, a new raster is made once the old one is enlarged this much or leaves a gap. */
const MAX_STRETCH = 1.5;
const PAUSE_IN_GESTURE_MS = 150;

interface Source {
  readonly svg: string;
  readonly dark: boolean;
  readonly background: string;
  readonly image: Promise<BackdropImage>;
}

interface Wanted {
  readonly source: Source;
  readonly view: View;
  readonly whole: View;
  readonly motion: Motion;
}

/**
 * Thousands of paths are too slow to draw on every frame, so the backdrop is two rasters that
 * follow the camera: the last view that was sharpened, and under it the whole hall, which fills
 * whatever the first one leaves blank.
 */
export class Backdrop {
  readonly overview = new BackdropRaster();
  readonly detail = new BackdropRaster();
  #wanted: Wanted | undefined;
  #working: Promise<void> | undefined;
  #sharpenedAt = 0;

  /** Moves the rasters at once. Resolves when they are as sharp as they will get for this view. */
  follow(picture: Picture, view: View, restingRatio: number, motion: Motion): Promise<void> {
    const whole = { ...view, camera: framing(picture.hall.home, view), pixelRatio: restingRatio };
    this.#wanted = { source: this.#sourceOf(picture), view, whole, motion };
    this.#place(view);
    this.#working ??= this.#sharpen().finally(() => (this.#working = undefined));
    return this.#working;
  }

  clear(): void {
    this.#wanted = undefined;
    this.overview.clear();
    this.detail.clear();
  }

  #sourceOf({ hall, theme: { dark, background } }: Picture): Source {
    const svg = hall.backdrop;
    const old = this.#wanted?.source;
    if (old?.svg === svg && old.dark === dark && old.background === background) return old;
    this.clear();
    const image = BackdropImage.load(dark ? darkBackdrop(svg) : svg, hall.bounds);
    return { svg, dark, background, image };
  }

  #place(view: View): void {
    const overviewIsExact = this.overview.matches(view);
    this.overview.place(view.camera, overviewIsExact || !this.detail.covers(view));
    this.detail.place(view.camera, !overviewIsExact);
  }

  /** What is wanted can change during each wait, so this looks again after every one. */
  async #sharpen(): Promise<void> {
    while (this.#wanted) {
      const { source } = this.#wanted;
      const image = await source.image;
      if (this.#wanted?.source !== source) continue;
      const { view, whole } = this.#wanted;

      if (!this.overview.matches(whole)) {
        this.overview.draw(image, whole, source.background, image.bounds);
      } else if (!this.#needsDetail(this.#wanted, image)) {
        return;
      } else if (image.canRasteriseInBackground) {
        const patch = await image.rasteriseInBackground(view);
        if (this.#wanted?.source === source) this.detail.paste(patch, view, source.background);
        else patch.bitmap.close();
      } else {
        this.detail.draw(image, view, source.background);
      }
      this.#sharpenedAt = performance.now();
      if (this.#wanted) this.#place(this.#wanted.view);
    }
  }

  #needsDetail({ view, motion }: Wanted, image: BackdropImage): boolean {
    const { overview, detail } = this;
    if (motion === 'resting') return !overview.matches(view) && !detail.matches(view);
    if (motion === 'struggling') return false;
    const goodEnough =
      overview.stretch(view.camera) < MAX_STRETCH ||
      (detail.covers(view) && detail.stretch(view.camera) < MAX_STRETCH);
    const paused = performance.now() - this.#sharpenedAt < PAUSE_IN_GESTURE_MS;
    return image.canRasteriseInBackground && !goodEnough && !paused;
  }
}
