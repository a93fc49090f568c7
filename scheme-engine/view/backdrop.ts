import type { Box } from '../model/index.ts';
import { type BackdropImage, loadBackdrop, type Patch } from './backdrop-image.ts';
import { type Camera, framing, sameCamera, type View, visibleBox } from './camera.ts';
import { darkBackdrop } from './dark-backdrop.ts';
import { Sheet } from './sheet.ts';
import type { Picture } from './types.ts';

/** In a gesture, a new raster is made once the old one is enlarged this much or leaves a gap. */
const MAX_STRETCH = 1.5;
const PAUSE_IN_GESTURE_MS = 150;

interface Source {
  readonly svg: string;
  readonly bounds: Box;
  readonly dark: boolean;
  readonly background: string;
}

/**
 * Thousands of paths are too slow to draw on every frame, so the backdrop is two rasters that
 * follow the camera by CSS transform: the last view that was sharpened, and under it the whole
 * hall, which fills whatever the first one leaves blank.
 */
export class Backdrop {
  readonly overview = new Raster();
  readonly detail = new Raster();
  #source: Source | undefined;
  #image: Promise<BackdropImage> | undefined;
  #wanted: { view: View; whole: View; moving: boolean } | undefined;
  #working: Promise<void> | undefined;
  #sharpenedAt = 0;

  setPicture({ hall, theme }: Picture): void {
    const { backdrop: svg, bounds } = hall;
    const { dark, background } = theme;
    const old = this.#source;
    if (old?.svg === svg && old.dark === dark && old.background === background) return;
    if (old?.svg !== svg) this.clear();
    this.#source = { svg, bounds, dark, background };
    this.#image = loadBackdrop(dark ? darkBackdrop(svg) : svg, bounds);
  }

  /** Moves the rasters at once. Resolves when they are as sharp as they will get for this view. */
  follow(view: View, restingRatio: number, moving: boolean): Promise<void> {
    if (!this.#source) return Promise.resolve();
    const whole = { ...view, camera: framing(this.#source.bounds, view), pixelRatio: restingRatio };
    this.#wanted = { view, whole, moving };
    this.#place(view);
    this.#working ??= this.#sharpen().finally(() => (this.#working = undefined));
    return this.#working;
  }

  clear(): void {
    this.#source = undefined;
    this.#wanted = undefined;
    this.overview.clear();
    this.detail.clear();
  }

  #place(view: View): void {
    const detailShows = !this.overview.matches(view) && this.detail.source === this.overview.source;
    this.overview.place(view, !detailShows || !this.detail.covers(view));
    this.detail.place(view, detailShows);
  }

  /** The view can change while a raster is being made, so this looks again after each one. */
  async #sharpen(): Promise<void> {
    for (;;) {
      const source = this.#source;
      const image = await this.#image;
      if (source !== this.#source) continue;
      const job = source && image && this.#nextJob(source, image);
      if (!job) return;
      const patch = await image.rasterise(job.view);
      if (source === this.#source) job.raster.take(patch, job.view, source);
      else patch.bitmap.close();
      this.#sharpenedAt = performance.now();
      if (this.#wanted) this.#place(this.#wanted.view);
    }
  }

  #nextJob(source: Source, image: BackdropImage): { raster: Raster; view: View } | undefined {
    if (!this.#wanted) return undefined;
    const { view, whole, moving } = this.#wanted;
    const { overview, detail } = this;
    if (overview.source !== source || !overview.matches(whole))
      return { raster: overview, view: whole };
    if (overview.matches(view)) return undefined;
    if (detail.source === source && detail.matches(view)) return undefined;
    if (moving) {
      const paused = performance.now() - this.#sharpenedAt < PAUSE_IN_GESTURE_MS;
      const goodEnough =
        overview.stretch(view.camera) < MAX_STRETCH ||
        (detail.covers(view) && detail.stretch(view.camera) < MAX_STRETCH);
      if (paused || goodEnough || !image.inBackground) return undefined;
    }
    return { raster: detail, view };
  }
}

/** The backdrop as it looked from one view. It is opaque, so nothing blurred shows through it. */
class Raster {
  readonly sheet = new Sheet();
  source: Source | undefined;
  #view: View | undefined;
  #bitmap: ImageBitmap | undefined;

  take({ bitmap, x, y }: Patch, view: View, source: Source): void {
    this.clear();
    this.#bitmap = bitmap;
    this.#view = view;
    this.source = source;
    this.sheet.paint(view, (context) => {
      context.resetTransform();
      context.fillStyle = source.background;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      if (this.#bitmap) context.drawImage(this.#bitmap, x, y);
    });
  }

  clear(): void {
    this.#bitmap?.close();
    this.#bitmap = undefined;
    this.#view = undefined;
    this.source = undefined;
    this.sheet.show(false);
  }

  place({ camera }: View, visible: boolean): void {
    const { style } = this.sheet;
    if (!this.#view || !style) return;
    const from = this.#view.camera;
    const scale = camera.k / from.k;
    style.transformOrigin = '0 0';
    style.willChange = 'transform';
    style.transform = `matrix(${scale},0,0,${scale},${camera.x - from.x * scale},${camera.y - from.y * scale})`;
    this.sheet.show(visible);
  }

  matches(view: View): boolean {
    const own = this.#view;
    return (
      own !== undefined &&
      sameCamera(own.camera, view.camera) &&
      own.width === view.width &&
      own.height === view.height &&
      own.pixelRatio === view.pixelRatio
    );
  }

  covers(view: View): boolean {
    if (!this.#view) return false;
    const own = visibleBox(this.#view.camera, this.#view);
    const seen = visibleBox(view.camera, view);
    return (
      own.minX <= seen.minX &&
      own.minY <= seen.minY &&
      own.maxX >= seen.maxX &&
      own.maxY >= seen.maxY
    );
  }

  stretch(camera: Camera): number {
    return this.#view ? camera.k / this.#view.camera.k : Infinity;
  }
}
