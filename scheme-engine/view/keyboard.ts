import { boxCentre, type Point, type SeatId } from '../model/index.ts';
import {
  type Accept,
  placeAhead,
  placeInNextSector,
  placeNear,
  rowRangeOf,
} from './keyboard-moves.ts';
import { type SeatMapProps, TAKEN } from './types.ts';
import type { Viewport } from './viewport.ts';

const ARROWS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const MOVING_KEYS = new Set([...Object.keys(ARROWS), 'Home', 'End', 'PageUp', 'PageDown']);
const PICKING_KEYS = new Set(['Enter', ' ']);
const anyPlace: Accept = () => true;

export interface KeyboardHost {
  readonly element: HTMLElement;
  readonly viewport: Viewport;
  readonly props: () => SeatMapProps;
  readonly announce: (text: string) => void;
  /** The place that has the focus has changed, or the focus has come or gone. */
  readonly onChange: () => void;
}

/** Walks a focus over the places, and says where it is. */
export class Keyboard {
  readonly #host: KeyboardHost;
  #place: SeatId | null = null;

  constructor(host: KeyboardHost, signal: AbortSignal) {
    this.#host = host;
    host.element.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    host.element.addEventListener('focus', host.onChange, { signal });
    host.element.addEventListener('blur', host.onChange, { signal });
  }

  /** The place to draw a focus ring on. */
  get focused(): SeatId | null {
    return this.#place !== null && this.#host.element.matches(':focus-visible')
      ? this.#place
      : null;
  }

  /** Where the next key starts from. Null is the middle of the view. */
  startFrom(id: SeatId | null): void {
    this.#place = id;
  }

  #onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    const { viewport, props } = this.#host;
    if (altKey || ctrlKey || metaKey) return;
    if (key === '+' || key === '=') viewport.zoomIn();
    else if (key === '-') viewport.zoomOut();
    else if (!MOVING_KEYS.has(key) && !PICKING_KEYS.has(key)) return;
    else if (this.#place === null) this.#moveTo(this.#firstPlace());
    else if (PICKING_KEYS.has(key)) {
      viewport.reveal(this.#place);
      if (!event.repeat) props().onPick?.(this.#place, { byKeyboard: true });
    } else this.#moveTo(this.#placeAfter(this.#place, event));
    event.preventDefault();
  }

  readonly #isFree: Accept = (id) => this.#host.props().colours.paints[id] !== TAKEN;

  #firstPlace(): SeatId | null {
    const { hall } = this.#host.props();
    const middle = boxCentre(this.#host.viewport.visibleBox() ?? hall.home);
    return placeNear(hall, middle, this.#isFree) ?? placeNear(hall, middle, anyPlace);
  }

  #placeAfter(from: SeatId, { key, shiftKey }: KeyboardEvent): SeatId | null {
    const { hall } = this.#host.props();
    const way = ARROWS[key];
    if (way) return placeAhead(hall, from, way, shiftKey ? this.#isFree : anyPlace);
    if (key === 'Home') return rowRangeOf(hall, from)[0];
    if (key === 'End') return rowRangeOf(hall, from)[1] - 1;
    return placeInNextSector(hall, from, key === 'PageDown' ? 1 : -1, this.#isFree);
  }

  #moveTo(id: SeatId | null): void {
    if (id === null) return;
    const { viewport, props, announce, onChange } = this.#host;
    this.#place = id;
    viewport.reveal(id);
    announce(props().keyboard?.describe(id) ?? '');
    onChange();
  }
}
