import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, ZoomTransform } from 'd3-zoom';
import { boxHeight, boxWidth } from '../../../scheme-engine/model/index.ts';
import { type Camera, framing } from '../../../scheme-engine/view/camera.ts';
import { measureIn } from '../../../scheme-engine/view/label-font.ts';
import { layOutLabels } from '../../../scheme-engine/view/label-layout.ts';
import { LabelPainter } from '../../../scheme-engine/view/label-painter.ts';
import type { Picture } from '../../../scheme-engine/view/types.ts';
import { VIEWPORT } from '../job.ts';

export interface PeerFrame {
  /** Where the peer puts its seats: over the backdrop and under the labels. */
  readonly seats: HTMLElement;
  /** Draws the first view, and every later one on wheel and drag. */
  readonly start: (
    drawSeats: (camera: Camera) => void,
    onGesture?: (moving: boolean) => void,
  ) => Promise<void>;
}

/**
 * What the peers share, each part in its cheapest form: d3-zoom, the backdrop as an image that the
 * compositor stretches, and Parterre's own label painter. What differs is how they draw seats.
 */
export function peerFrame(host: HTMLElement, picture: Picture): PeerFrame {
  const { hall, theme } = picture;
  const whole = framing(hall.home, VIEWPORT);

  const backdrop = new Image(boxWidth(hall.bounds) * whole.k, boxHeight(hall.bounds) * whole.k);
  backdrop.src = URL.createObjectURL(new Blob([hall.backdrop], { type: 'image/svg+xml' }));
  backdrop.style.cssText = 'position: absolute; transform-origin: 0 0; will-change: transform';
  const loaded = backdrop.decode();
  const seats = Object.assign(document.createElement('div'), { className: 'fill' });
  const labels = Object.assign(document.createElement('canvas'), VIEWPORT, { className: 'fill' });
  const frame = document.createElement('div');
  frame.style.background = theme.background;
  frame.append(backdrop, seats, labels);
  host.append(frame);

  const labelPainter = new LabelPainter();
  const context = labels.getContext('2d');
  const drawRest = (camera: Camera): void => {
    const left = camera.x + hall.bounds.minX * camera.k;
    const top = camera.y + hall.bounds.minY * camera.k;
    backdrop.style.transform = `translate(${left}px, ${top}px) scale(${camera.k / whole.k})`;
    if (!context) throw new Error('No 2D canvas.');
    context.clearRect(0, 0, VIEWPORT.width, VIEWPORT.height);
    const view = { ...VIEWPORT, camera, pixelRatio: 1 };
    labelPainter.paint(
      context,
      picture,
      view,
      layOutLabels(picture, view, measureIn(theme.fontFamily)),
    );
  };

  const start: PeerFrame['start'] = (drawSeats, onGesture) => {
    const behaviour = zoom<HTMLDivElement, unknown>()
      .scaleExtent([whole.k, Infinity])
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        drawSeats(transform);
        drawRest(transform);
      });
    behaviour.transform(
      select(frame).call(behaviour),
      new ZoomTransform(whole.k, whole.x, whole.y),
    );
    behaviour.on('start', () => onGesture?.(true)).on('end', () => onGesture?.(false));
    return loaded;
  };
  return { seats, start };
}
