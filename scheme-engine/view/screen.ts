import type { Size } from './camera.ts';

/** iOS draws nothing on a canvas with more pixels. */
const MAX_CANVAS_PIXELS = 16_777_216;
/** In motion the eye cannot use more, and every pixel is filled and uploaded on every frame. */
const MOVING = { ratio: 2, pixels: 4_000_000 };
const RATIO_CHECK_MS = 200;

export interface Screen extends Size {
  readonly restingRatio: number;
  readonly movingRatio: number;
}

/** Null while the element is hidden. */
export function measureScreen(element: HTMLElement): Screen | null {
  const { clientWidth, clientHeight } = element;
  if (clientWidth === 0 || clientHeight === 0) return null;
  const ratioFor = (pixels: number): number =>
    Math.sqrt(pixels / ((clientWidth + 2) * (clientHeight + 2)));
  const restingRatio = Math.min(devicePixelRatio, ratioFor(MAX_CANVAS_PIXELS));
  return {
    width: clientWidth,
    height: clientHeight,
    restingRatio,
    movingRatio: Math.min(restingRatio, MOVING.ratio, Math.max(1, ratioFor(MOVING.pixels))),
  };
}

export function sameScreen(a: Screen, b: Screen): boolean {
  return a.width === b.width && a.height === b.height && a.restingRatio === b.restingRatio;
}

/** Calls back when the element's size or the pixel ratio may have changed. */
export function watchScreen(element: HTMLElement, onChange: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(onChange);
  observer.observe(element);

  // No event can be relied on: an emulated screen changes its ratio and tells no media query.
  let ratio = devicePixelRatio;
  const timer = setInterval(() => {
    if (ratio !== devicePixelRatio) onChange();
    ratio = devicePixelRatio;
  }, RATIO_CHECK_MS);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearInterval(timer);
  });
}
