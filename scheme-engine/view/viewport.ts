import { placePoint } from '../locator/index.ts';
import {
  type Box,
  boxContains,
  boxHeight,
  boxWidth,
  boxOfPoints,
  growBox,
  boxCentre,
  boxesOverlap,
  type Hall,
  type Point,
  sameBox,
  type SeatId,
  sharedBox,
  standingAreaOf,
} from '../model/index.ts';
import {
  boxCamera,
  boxOfPlaces,
  clamp,
  keptInSight,
  sectorCamera,
  zoomRange,
} from './camera-rules.ts';
import {
  type Camera,
  centredOn,
  framing,
  hallToScreen,
  screenToHall,
  visibleBox,
} from './camera.ts';
import type { Gestures } from './gestures.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';
import type { Screen } from './screen.ts';
import type { SeatMapHandle, Spot, Viewpoint } from './types.ts';

const ZOOM_STEP = 2;
/** The whole hall is shown up to this much more than the least zoom. */
const WHOLE_HALL = 1.01;
/** This share of the map along each side is its edge, where controls may lie. */
const EDGE = 0.18;

/** Which part of a hall is on screen, and every way in which a program can change that. */
export class Viewport implements SeatMapHandle {
  readonly #element: HTMLElement;
  readonly #gestures: Gestures;
  #hall: Hall;
  #screen: Screen | null = null;
  /** Where to start when the element is first shown. */
  #start: Viewpoint | null;

  constructor(element: HTMLElement, gestures: Gestures, hall: Hall, start: Viewpoint | null) {
    this.#element = element;
    this.#gestures = gestures;
    this.#hall = hall;
    this.#start = start;
  }

  /** Null until the element is first shown. */
  get screen(): Screen | null {
    return this.#screen;
  }

  /** A buyer who has zoomed in keeps their place if they can; otherwise the whole hall is shown. */
  reframe(hall: Hall, screen: Screen | null): void {
    const kept = sameBox(hall.bounds, this.#hall.bounds) ? this.getView() : null;
    this.#hall = hall;
    this.#screen = screen;
    if (screen) {
      this.#gestures.limit({
        size: screen,
        zoomRange: zoomRange(hall, screen),
        constrain: (wanted) => keptInSight(hall, wanted, screen),
      });
    }
    this.setView(kept);
  }

  getView(): Viewpoint | null {
    if (!this.#screen) return this.#start;
    const { camera } = this.#gestures;
    if (camera.k <= WHOLE_HALL * zoomRange(this.#hall, this.#screen)[0]) return null;
    return { ...boxCentre(visibleBox(camera, this.#screen)), zoom: camera.k };
  }

  setView(view: Viewpoint | null): void {
    const screen = this.#screen;
    if (!screen) this.#start = view;
    else if (view) this.#gestures.jumpTo(this.#cameraAt(view, screen));
    else this.#gestures.jumpTo(framing(this.#hall.home, screen));
  }

  visibleBox(): Box | null {
    return this.#screen && visibleBox(this.#gestures.camera, this.#screen);
  }

  zoomIn(): void {
    if (this.#screen) this.#gestures.zoomBy(ZOOM_STEP);
  }

  zoomOut(): void {
    if (!this.#screen) return;
    const [whole] = zoomRange(this.#hall, this.#screen);
    if (this.#gestures.camera.k / ZOOM_STEP <= whole * WHOLE_HALL) this.showHall();
    else this.#gestures.zoomBy(1 / ZOOM_STEP);
  }

  showHall(): void {
    this.#fly((screen) => framing(this.#hall.home, screen));
  }

  showBox(box: Box): void {
    this.#fly((screen) => boxCamera(this.#hall, box, screen));
  }

  showPlaces(ids: Iterable<SeatId>): void {
    const box = boxOfPlaces(this.#hall, ids);
    if (box) this.showBox(box);
  }

  /** Moves only if the place is near the edge, out of sight or too small to read. */
  reveal(id: SeatId): void {
    const hall = this.#hall;
    const seen = this.visibleBox();
    if (!seen) return;
    const { k } = this.#gestures.camera;
    const point = placePoint(hall, id);
    const middle = growBox(seen, -EDGE * Math.min(boxWidth(seen), boxHeight(seen)));
    const isLegible = id >= hall.seats.count || hall.seatRadius * k >= SEAT_RADIUS_PX.numbered;
    if (isLegible && boxContains(middle, boxOfPoints([point]))) return;
    const zoom = isLegible ? k : SEAT_RADIUS_PX.generous / hall.seatRadius;
    this.#fly((screen) => this.#cameraAt({ ...point, zoom }, screen));
  }

  focus(): void {
    this.#element.focus({ preventScroll: true });
  }

  showSectorOf(seat: SeatId): void {
    this.#fly((screen) => sectorCamera(this.#hall, seat, screen));
  }

  toHall({ x, y }: Point): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    return screenToHall(this.#gestures.camera, { x: x - left, y: y - top });
  }

  toWindow(point: Point): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    const { x, y } = hallToScreen(this.#gestures.camera, point);
    return { x: left + x, y: top + y };
  }

  locate(id: SeatId): Spot | null {
    const hall = this.#hall;
    const place = boxOfPlaces(hall, [id]);
    const seen = this.visibleBox();
    if (!place || !seen || !boxesOverlap(place, seen)) return null;
    const radius = standingAreaOf(hall, id) ? 0 : hall.seatRadius * this.#gestures.camera.k;
    return { ...this.toWindow(boxCentre(sharedBox(place, seen))), radius };
  }

  #cameraAt(view: Viewpoint, screen: Screen): Camera {
    const k = clamp(view.zoom, ...zoomRange(this.#hall, screen));
    return keptInSight(this.#hall, centredOn(view, k, screen), screen);
  }

  #fly(cameraFor: (screen: Screen) => Camera): void {
    const screen = this.#screen;
    if (screen) this.#gestures.flyTo(keptInSight(this.#hall, cameraFor(screen), screen));
  }
}
