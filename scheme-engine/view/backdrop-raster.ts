import { type Box, boxContains } from '../model/index.ts';
import type { BackdropImage, Patch } from './backdrop-image.ts';
import { type Camera, sameView, type View, visibleBox } from './camera.ts';
import { type Painter, Sheet } from './sheet.ts';

/** The backdrop as it looked from one view, kept on a layer that a CSS transform moves. */
export class BackdropRaster {
  readonly sheet = new Sheet();
  #view: View | undefined;
  #bitmap: ImageBitmap | undefined;

  draw(image: BackdropImage, view: View, background: string, part?: Box): void {
    this.clear();
    this.#paint(view, background, (context) => image.draw(context, view), part);
  }

  paste({ bitmap, x, y }: Patch, view: View, background: string): void {
    this.clear();
    this.#bitmap = bitmap;
    this.#paint(view, background, (context) => {
      context.resetTransform();
      context.drawImage(bitmap, x, y);
    });
  }

  clear(): void {
    this.sheet.clear();
    this.#bitmap?.close();
    this.#bitmap = undefined;
    this.#view = undefined;
  }

  place(camera: Camera, visible: boolean): void {
    if (!this.#view) return;
    const from = this.#view.camera;
    const k = this.stretch(camera);
    this.sheet.transform({ x: camera.x - from.x * k, y: camera.y - from.y * k, k });
    this.sheet.show(visible);
  }

  matches(view: View): boolean {
    return this.#view !== undefined && sameView(this.#view, view);
  }

  covers(view: View): boolean {
    if (!this.#view) return false;
    return boxContains(visibleBox(this.#view.camera, this.#view), visibleBox(view.camera, view));
  }

  stretch(camera: Camera): number {
    return this.#view ? camera.k / this.#view.camera.k : Infinity;
  }

  /** Opaque, so that nothing blurred shows through from below. */
  #paint(view: View, background: string, painter: Painter, part?: Box): void {
    this.#view = view;
    this.sheet.paint(
      view,
      (context) => {
        context.fillStyle = background;
        context.fillRect(0, 0, view.width, view.height);
        painter(context);
      },
      part,
    );
  }
}
