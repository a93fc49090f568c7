import type { Context } from 'konva/lib/Context';
import type { Layer } from 'konva/lib/Layer';
import type { Camera, View } from './camera.ts';

export type Painter = (context: CanvasRenderingContext2D) => void;

/** A Konva layer with a single shape, which is whatever was last painted on it. */
export class Sheet {
  #layer: Layer | null = null;
  #painter: Painter | null = null;

  readonly attach = (layer: Layer | null): void => {
    this.#layer = layer;
    // A sheet takes no memory until it is first painted.
    layer?.getCanvas().setPixelRatio(0);
  };

  readonly sceneFunc = (context: Context): void => this.#painter?.(context._context);

  paint({ pixelRatio }: View, painter: Painter): void {
    this.#painter = painter;
    const canvas = this.#layer?.getCanvas();
    if (canvas && canvas.pixelRatio !== pixelRatio) canvas.setPixelRatio(pixelRatio);
    this.show(true);
    this.#layer?.draw();
  }

  clear(): void {
    this.#painter = null;
    this.show(false);
  }

  /** Without a GPU, even an empty layer costs a pass over every pixel on every frame. */
  show(visible: boolean): void {
    this.#restyle({ visibility: visible ? '' : 'hidden' });
  }

  /** Moves what is painted without painting it again. */
  transform({ x, y, k }: Camera): void {
    this.#restyle({
      transform: `matrix(${k}, 0, 0, ${k}, ${x}, ${y})`,
      transformOrigin: '0 0',
      willChange: 'transform',
    });
  }

  #restyle(style: Partial<CSSStyleDeclaration>): void {
    if (this.#layer) Object.assign(this.#layer.getNativeCanvasElement().style, style);
  }
}
