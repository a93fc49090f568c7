import { type Box, boxHeight, boxWidth, type Point, sharedBox } from '../model/index.ts';
import { hallToScreen, type View, visibleBox } from './camera.ts';

/** Crops are whole pixels of the image, so it is as large as Chromium lets a crop be. */
const IMAGE_SIDE = 16_384;

/** Pixels of the backdrop, and where they go on the view's canvas. */
export interface Patch extends Point {
  readonly bitmap: ImageBitmap;
}

/** A hall's backdrop as vectors, which can be turned into pixels for any view. */
export class BackdropImage {
  readonly #image: HTMLImageElement;
  readonly bounds: Box;
  /** Image pixels to a hall unit. */
  readonly #scale: number;

  private constructor(image: HTMLImageElement, bounds: Box, scale: number) {
    this.#image = image;
    this.bounds = bounds;
    this.#scale = scale;
  }

  /** As an image, an SVG runs no script and fetches nothing. */
  static async load(svg: string, bounds: Box): Promise<BackdropImage> {
    const scale = IMAGE_SIDE / Math.max(boxWidth(bounds), boxHeight(bounds));
    const size = `width="${Math.round(boxWidth(bounds) * scale)}" height="${Math.round(boxHeight(bounds) * scale)}"`;
    const image = new Image();
    // Unlike a blob, this is read in the next microtask, with no trip to another process.
    image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace('<svg ', `<svg ${size} `))}`;
    await Promise.resolve();
    // `decode()` answers after the next frame, which a loaded image should be part of.
    if (!image.complete || image.naturalWidth === 0) await image.decode();
    return new BackdropImage(image, bounds, scale);
  }

  /** Draws on the main thread. */
  draw(context: CanvasRenderingContext2D, { camera }: View): void {
    const { x, y } = hallToScreen(camera, { x: this.bounds.minX, y: this.bounds.minY });
    const zoom = camera.k / this.#scale;
    const { naturalWidth, naturalHeight } = this.#image;
    context.drawImage(this.#image, x, y, naturalWidth * zoom, naturalHeight * zoom);
  }

  /**
   * Chromium crops an SVG as vectors, on another thread. The standard lets others crop a bitmap of
   * the whole image, and nothing short of trying, with a gigabyte at stake, tells them apart.
   */
  get canRasteriseInBackground(): boolean {
    return navigator.userAgent.includes('Chrome/');
  }

  async rasteriseInBackground({ camera, pixelRatio, ...size }: View): Promise<Patch> {
    const { bounds } = this;
    const scale = this.#scale;
    const seen = sharedBox(visibleBox(camera, size), bounds);
    const left = Math.floor((seen.minX - bounds.minX) * scale);
    const top = Math.floor((seen.minY - bounds.minY) * scale);
    const width = Math.max(1, Math.ceil((seen.maxX - bounds.minX) * scale) - left);
    const height = Math.max(1, Math.ceil((seen.maxY - bounds.minY) * scale) - top);
    const zoom = (camera.k * pixelRatio) / scale;
    const bitmap = await createImageBitmap(this.#image, left, top, width, height, {
      resizeWidth: Math.max(1, Math.round(width * zoom)),
      resizeHeight: Math.max(1, Math.round(height * zoom)),
    });
    // On whole pixels: half a pixel out of place cannot be seen, and resampling can.
    const corner = hallToScreen(camera, { x: bounds.minX, y: bounds.minY });
    return {
      bitmap,
      x: Math.round(corner.x * pixelRatio + left * zoom),
      y: Math.round(corner.y * pixelRatio + top * zoom),
    };
  }
}
