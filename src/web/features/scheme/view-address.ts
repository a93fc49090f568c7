import type { Viewpoint } from '../../../../scheme-engine/view/index.ts';

/** A fragment such as `#at=120.5,-40,2.25`, which neither the server nor the router looks at. */
const FRAGMENT = /^#at=([^,]+),([^,]+),([^,]+)$/;

export function viewInAddress(): Viewpoint | null {
  const [x, y, zoom] = FRAGMENT.exec(location.hash)?.slice(1).map(Number) ?? [];
  const isSane = [x, y, zoom].every((value) => Math.abs(value) < 1e12) && zoom > 0;
  return isSane ? { x, y, zoom } : null;
}

export function putViewInAddress(view: Viewpoint | null): void {
  const short = (value: number, digits: number): number => Number(value.toPrecision(digits));
  const url = new URL(location.href);
  url.hash = view ? `at=${short(view.x, 6)},${short(view.y, 6)},${short(view.zoom, 4)}` : '';
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
