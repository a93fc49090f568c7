import type { Point } from '../model/index.ts';
import { TAP_SLOP_PX } from './pointer.ts';

export interface LassoHandlers {
  readonly isOn: () => boolean;
  /** The outline so far, in the window's pixels. Empty once the drag is over. */
  readonly onTrace: (outline: readonly Point[]) => void;
  readonly onClose: (outline: readonly Point[], event: PointerEvent) => void;
}

/** One finger or the main button draws an outline. A second finger gives it up, to pinch. */
export function watchLasso(
  element: HTMLElement,
  { isOn, onTrace, onClose }: LassoHandlers,
  signal: AbortSignal,
): void {
  let outline: Point[] = [];
  const drop = (): void => {
    if (outline.length === 0) return;
    outline = [];
    onTrace(outline);
  };
  const begin = (event: PointerEvent): void => {
    drop();
    if (!isOn() || !event.isPrimary || event.button !== 0) return;
    outline = [{ x: event.clientX, y: event.clientY }];
    element.setPointerCapture(event.pointerId);
  };
  const extend = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (outline.length === 0) return;
    const isStillTap =
      outline.length === 1 && Math.hypot(x - outline[0].x, y - outline[0].y) <= TAP_SLOP_PX;
    if (isStillTap) return;
    outline.push({ x, y });
    onTrace(outline);
  };
  const close = (event: PointerEvent): void => {
    const drawn = outline;
    drop();
    if (drawn.length > 2) onClose(drawn, event);
  };
  element.addEventListener('pointerdown', begin, { signal });
  element.addEventListener('pointermove', extend, { signal });
  element.addEventListener('pointerup', close, { signal });
  element.addEventListener('pointercancel', drop, { signal });
}
