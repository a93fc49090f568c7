import type { Stage } from 'konva/lib/Stage';
import {
  boxCentre,
  boxesOverlap,
  boxOfPoints,
  type Hall,
  indexOf,
  pickPlace,
  type Point,
  type SeatId,
  sameBox,
  seatPoint,
  sectorBoxesOf,
  sharedBox,
  standingAreaOf,
} from '../model/index.ts';
import { clamp, fenceOf, keptInSight, sectorCamera, zoomRange } from './camera-rules.ts';
import { centredOn, framing, hallToScreen, screenToHall, visibleBox } from './camera.ts';
import { Gestures } from './gestures.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';
import { watchPointer } from './pointer.ts';
import type { Scene } from './scene.ts';
import { measureScreen, sameScreen, type Screen, watchScreen } from './screen.ts';
import type { SeatMapHandle, SeatMapProps, Spot } from './types.ts';

/** How far a tap may miss a seat, in CSS pixels. */
const FORGIVENESS_PX = { mouse: 4, finger: 16, sector: 24 };
/** The camera is at rest when it has not moved for this long. */
const REST_MS = 150;
const AFTER_PAINT_MS = 50;
const ZOOM_STEP = 2;

/** Runs a mounted map outside React: turns input into camera moves and picks, and those into frames. */
export class MapController implements SeatMapHandle {
  readonly #element: HTMLElement;
  readonly #stage: Stage;
  readonly #scene: Scene;
  readonly #gestures: Gestures;
  readonly #listeners = new AbortController();
  #props: SeatMapProps;
  /** Null until the element is first shown. */
  #screen: Screen | null = null;
  #hovered: SeatId | null = null;
  #frame: number | undefined;
  #restTimer: number | undefined;
  #cameraMoved = false;

  constructor(element: HTMLElement, stage: Stage, scene: Scene, props: SeatMapProps) {
    this.#element = element;
    this.#stage = stage;
    this.#scene = scene;
    this.#props = props;
    this.#gestures = new Gestures(element, () => this.#onCameraMove());
    const { signal } = this.#listeners;
    watchPointer(
      element,
      {
        onTap: (point, byFinger) => this.#onTap(point, byFinger),
        onHover: (point) => this.#hover(point),
      },
      signal,
    );
    watchScreen(element, () => this.#onScreenChange(), signal);
    element.ariaBusy = 'true';
    this.#onScreenChange();
  }

  update(props: SeatMapProps): void {
    if (props === this.#props) return;
    const { hall } = this.#props;
    this.#props = props;
    if (props.hall !== hall) {
      this.#hover(null);
      if (this.#screen) this.#reframe(this.#screen, sameBox(hall.bounds, props.hall.bounds));
    }
    this.#requestFrame();
  }

  destroy(): void {
    this.#listeners.abort();
    this.#gestures.stop();
    this.#scene.clear();
    clearTimeout(this.#restTimer);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  zoomIn(): void {
    if (this.#screen) this.#gestures.zoomBy(ZOOM_STEP);
  }

  zoomOut(): void {
    if (!this.#screen) return;
    const [whole] = zoomRange(this.#props.hall, this.#screen);
    if (this.#gestures.camera.k / ZOOM_STEP <= whole * 1.01) this.showHall();
    else this.#gestures.zoomBy(1 / ZOOM_STEP);
  }

  showHall(): void {
    if (this.#screen) this.#gestures.flyTo(framing(this.#props.hall.bounds, this.#screen));
  }

  locate(id: SeatId): Spot | null {
    if (!this.#screen) return null;
    const { hall } = this.#props;
    const { camera } = this.#gestures;
    const area = standingAreaOf(hall, id);
    const place = boxOfPoints(area?.outline ?? [seatPoint(hall, id)]);
    const seen = visibleBox(camera, this.#screen);
    if (!boxesOverlap(place, seen)) return null;
    const { x, y } = hallToScreen(camera, boxCentre(sharedBox(place, seen)));
    const { left, top } = this.#element.getBoundingClientRect();
    return { x: left + x, y: top + y, radius: area ? 0 : hall.seatRadius * camera.k };
  }

  #onScreenChange(): void {
    const screen = measureScreen(this.#element);
    if (!screen || (this.#screen && sameScreen(this.#screen, screen))) return;
    // Before the size grows, so that no canvas is ever too large.
    for (const layer of this.#stage.getLayers()) {
      const canvas = layer.getCanvas();
      if (canvas.pixelRatio > screen.restingRatio) canvas.setPixelRatio(screen.restingRatio);
    }
    this.#stage.size({ width: screen.width, height: screen.height });
    this.#reframe(screen, true);
    // Resizing clears the canvases, and the next frame is too late to fill them.
    this.#paint();
  }

  /** A buyer who has zoomed in keeps their place if they can; otherwise the whole hall is shown. */
  #reframe(screen: Screen, keepPlace: boolean): void {
    const { hall } = this.#props;
    const { camera } = this.#gestures;
    const before = this.#screen;
    const range = zoomRange(hall, screen);
    this.#screen = screen;
    this.#gestures.limit({
      size: screen,
      zoomRange: range,
      constrain: (wanted) => keptInSight(hall, wanted, screen),
    });
    if (keepPlace && before && camera.k > 1.01 * zoomRange(hall, before)[0]) {
      const kept = centredOn(
        boxCentre(visibleBox(camera, before)),
        clamp(camera.k, ...range),
        screen,
      );
      this.#gestures.jumpTo(keptInSight(hall, kept, screen));
    } else {
      this.#gestures.jumpTo(framing(hall.bounds, screen));
    }
    this.#stopMoving();
  }

  #onCameraMove(): void {
    this.#cameraMoved = true;
    this.#hover(null);
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => {
      this.#stopMoving();
      this.#requestFrame();
    }, REST_MS);
    this.#requestFrame();
  }

  #stopMoving(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
  }

  #onTap(point: Point, byFinger: boolean): void {
    const { hall, onPick } = this.#props;
    const closeEnough = this.#seatsReach(
      byFinger ? SEAT_RADIUS_PX.tappable : SEAT_RADIUS_PX.clickable,
    );
    const forgiveness = FORGIVENESS_PX[closeEnough ? (byFinger ? 'finger' : 'mouse') : 'sector'];
    const id = this.#placeAt(point, forgiveness);
    if (this.#screen && !closeEnough && isSeat(hall, id)) {
      onPick?.(null);
      const camera = sectorCamera(hall, id, this.#screen);
      this.#gestures.flyTo(keptInSight(hall, camera, this.#screen));
    } else {
      onPick?.(id);
    }
  }

  #hover(point: Point | null): void {
    const id = point && this.#placeAt(point, FORGIVENESS_PX.mouse);
    const tooSmall = isSeat(this.#props.hall, id) && !this.#seatsReach(SEAT_RADIUS_PX.clickable);
    this.#element.style.cursor = tooSmall ? 'zoom-in' : id === null ? 'grab' : 'pointer';
    const hovered = tooSmall ? null : id;
    if (hovered === this.#hovered) return;
    this.#hovered = hovered;
    this.#props.onHover?.(hovered);
    this.#requestFrame();
  }

  #placeAt(point: Point, forgivenessPx: number): SeatId | null {
    const { camera } = this.#gestures;
    return pickPlace(this.#props.hall, screenToHall(camera, point), forgivenessPx / camera.k);
  }

  #seatsReach(radiusPx: number): boolean {
    return this.#props.hall.seatRadius * this.#gestures.camera.k >= radiusPx;
  }

  #requestFrame(): void {
    this.#element.ariaBusy = 'true';
    this.#frame ??= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    if (!this.#screen) return;
    const { selected = [], active = null, onMove } = this.#props;
    const { camera } = this.#gestures;
    const sharpened = this.#scene.paint({
      picture: this.#props,
      marks: { selected, active, hovered: this.#hovered },
      screen: this.#screen,
      camera,
      moving: this.#restTimer !== undefined,
    });
    if (this.#cameraMoved) onMove?.();
    this.#cameraMoved = false;

    // A backdrop that will not draw is reported, and the seats stay on sale without it.
    void sharpened.catch(reportError).then(() => {
      if (this.#frame !== undefined || this.#restTimer !== undefined) return;
      const { x, y, k } = this.#gestures.camera;
      this.#element.dataset.camera = `${x} ${y} ${k}`;
      this.#element.ariaBusy = 'false';
      setTimeout(prepareForGestures, AFTER_PAINT_MS, this.#props.hall);
    });
  }
}

/** The whole hall is painted without these, and a gesture's first frame has no time for them. */
function prepareForGestures(hall: Hall): void {
  indexOf(hall);
  fenceOf(hall);
  sectorBoxesOf(hall);
}

function isSeat(hall: Hall, id: SeatId | null): id is SeatId {
  return id !== null && id < hall.seats.count;
}
