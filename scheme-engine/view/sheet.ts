import type { Context } from 'konva/lib/Context';
import type { Layer } from 'konva/lib/Layer';
import { type Box, boxHeight, boxWidth } from '../model/index.ts';
import { type Camera, pixelsOf, type View } from './camera.ts';

export type Painter = (context: CanvasRenderingContext2D) => void;

/** A Konva layer with a single shape, which is whatever was last painted on it. */
export class Sheet {
  #layer: Layer | null = null;
  #painter: Painter | null = null;
  /** What the canvas has been given. The browser would parse each value again on every frame. */
  #style: Record<string, string> = {};

  readonly attach = (layer: Layer | null): void => {
    this.#layer = layer;
    this.#style = {};
  };

  readonly sceneFunc = (context: Context): void => this.#painter?.(context._context);

  /** Every pixel of a canvas is cleared, copied and composited, so it covers only `part` of the view. */
  paint(view: View, painter: Painter, part?: Box): void {
    const canvas = this.#layer?.getCanvas();
    if (!canvas) return;
    const { pixelRatio } = view;
    const pixels = pixelsOf(view, part);
    const [width, height] = [boxWidth(pixels), boxHeight(pixels)];
    if (canvas.pixelRatio !== pixelRatio || canvas.width !== width || canvas.height !== height) {
      canvas.pixelRatio = pixelRatio;
      // Konva rounds down.
      canvas.setSize((width + 1e-6) / pixelRatio, (height + 1e-6) / pixelRatio);
    }
    const [left, top] = [pixels.minX / pixelRatio, pixels.minY / pixelRatio];
    this.#restyle({
      left: `${left}px`,
      top: `${top}px`,
      transformOrigin: `${-left}px ${-top}px`,
      visibility: '',
    });
    this.#painter = (context) => {
      context.translate(-left, -top);
      painter(context);
    };
    // Unlike `drawScene`, this also calls off a repaint that Konva has queued.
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
    this.#restyle({ transform: `matrix(${k}, 0, 0, ${k}, ${x}, ${y})`, willChange: 'transform' });
  }

  #restyle(style: Readonly<Record<string, string>>): void {
    const changes = Object.entries(style).filter(([name, value]) => this.#style[name] !== value);
    if (!this.#layer || changes.length === 0) return;
    Object.assign(this.#style, style);
    Object.assign(this.#layer.getNativeCanvasElement().style, Object.fromEntries(changes));
  }
}
