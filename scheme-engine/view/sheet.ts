import type { Context } from 'konva/lib/Context';
import type { Layer } from 'konva/lib/Layer';
import type { View } from './camera.ts';

export type Painter = (context: CanvasRenderingContext2D) => void;

/** A Konva layer with a single shape, which is whatever was last painted on it. */
export class Sheet {
  #layer: Layer | null = null;
  #painter: Painter | null = null;

  readonly attach = (layer: Layer | null): void => {
    this.#layer = layer;
  };

  readonly sceneFunc = (context: Context): void => this.#painter?.(context._context);

  get style(): CSSStyleDeclaration | undefined {
    return this.#layer?.getNativeCanvasElement().style;
  }

  paint({ pixelRatio }: Pick<View, 'pixelRatio'>, painter: Painter): void {
    this.#painter = painter;
    const canvas = this.#layer?.getCanvas();
    if (canvas && canvas.pixelRatio !== pixelRatio) canvas.setPixelRatio(pixelRatio);
    this.show(true);
    this.#layer?.draw();
  }

  /** Without a GPU, even an empty layer costs a pass over every pixel on every frame. */
  show(visible: boolean): void {
    if (this.style) this.style.visibility = visible ? '' : 'hidden';
  }
}
