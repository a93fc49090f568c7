import { select, type Selection } from 'd3-selection';
import 'd3-transition';
import type { Transition } from 'd3-transition';
import { zoom, ZoomTransform, zoomTransform } from 'd3-zoom';
import type { Camera, Size } from './camera.ts';

export interface CameraLimits {
  readonly size: Size;
  readonly zoomRange: [min: number, max: number];
  readonly constrain: (camera: Camera) => Camera;
}

type Target = Selection<HTMLElement, unknown, null, undefined>;

const FLIGHT_MS = 450;
const STEP_MS = 250;
const MIDDLE_BUTTON = 1;

const toTransform = ({ x, y, k }: Camera): ZoomTransform => new ZoomTransform(k, x, y);

/** The camera, moved by wheel, drag, pinch and double tap, and by the program. */
export class Gestures {
  readonly #element: HTMLElement;
  readonly #selection: Target;
  readonly #zoom = zoom<HTMLElement, unknown>();

  /** While `dragMoves` says no, one finger and the main button are left to others. */
  constructor(element: HTMLElement, onMove: () => void, dragMoves: () => boolean) {
    this.#element = element;
    this.#selection = select(element);
    this.#zoom
      // A screen can turn into a touch screen later: a tablet leaves its dock.
      .touchable(true)
      .duration(duration(STEP_MS))
      .filter((event: MouseEvent | TouchEvent) => startsGesture(event, dragMoves()))
      .on('zoom', onMove);
    this.#selection.call(this.#zoom);
  }

  get camera(): Camera {
    return zoomTransform(this.#element);
  }

  limit({ size, zoomRange, constrain }: CameraLimits): void {
    this.#zoom
      .extent([
        [0, 0],
        [size.width, size.height],
      ])
      .scaleExtent(zoomRange)
      .constrain((transform) => toTransform(constrain(transform)));
  }

  jumpTo(camera: Camera): void {
    this.#zoom.transform(this.#selection, toTransform(camera));
  }

  flyTo(camera: Camera): void {
    this.#zoom.transform(this.#over(FLIGHT_MS), toTransform(camera));
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(this.#over(STEP_MS), factor);
  }

  #over(ms: number): Target | Transition<HTMLElement, unknown, null, undefined> {
    return duration(ms) === 0 ? this.#selection : this.#selection.transition().duration(ms);
  }

  stop(): void {
    this.#zoom.on('zoom', null);
    this.#selection.interrupt().on('.zoom', null);
  }
}

function startsGesture(event: MouseEvent | TouchEvent, dragMoves: boolean): boolean {
  if ('touches' in event) return dragMoves || event.touches.length > 1;
  if (event.type === 'wheel' || event.button === MIDDLE_BUTTON) return true;
  return dragMoves && event.button === 0 && !event.ctrlKey;
}

function duration(ms: number): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ms;
}
