export interface PointerHandlers {
  /** One finger or button, down and up in one place. */
  readonly onTap: (event: PointerEvent) => void;
  /** The mouse with no button down, or null when it leaves or drags. */
  readonly onHover: (event: PointerEvent | null) => void;
}

export const TAP_SLOP_PX = 8;
/** What d3-zoom takes for a double tap. It zooms on the second one, which must not also pick. */
const DOUBLE_TAP = { ms: 500, px: 10 };

/** Taps are found here, not by `click`, which d3-zoom cancels when a finger trembles by a pixel. */
export function watchPointer(
  element: HTMLElement,
  { onTap, onHover }: PointerHandlers,
  signal: AbortSignal,
): void {
  let press: PointerEvent | undefined;
  let lastTap: PointerEvent | undefined;

  const listen = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal, capture: true });

  listen('pointerdown', (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
  });
  listen('pointermove', (event) => {
    if (press && distance(press, event) > TAP_SLOP_PX) press = undefined;
    if (event.pointerType === 'mouse') onHover(event.buttons === 0 ? event : null);
  });
  listen('pointerup', (event) => {
    const tap = press;
    press = undefined;
    if (tap?.pointerId !== event.pointerId) return;
    const isSecond =
      lastTap !== undefined &&
      tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms &&
      distance(lastTap, event) < DOUBLE_TAP.px;
    lastTap = isSecond ? undefined : tap;
    if (!isSecond) onTap(event);
  });
  // A press on anything else, such as what the first tap opened, comes between two taps.
  addEventListener('pointerdown', ({ target }) => target !== element && (lastTap = undefined), {
    signal,
  });
  listen('pointercancel', () => (press = undefined));
  listen('pointerleave', () => onHover(null));
  // The browser's click after a tap would land on whatever the tap has just opened.
  listen('touchend', (event) => event.cancelable && event.preventDefault());
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
