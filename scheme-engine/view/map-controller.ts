import {
  type Hall,
  indexOf,
  pickPlace,
  type Point,
  type SeatId,
  type Sector,
  sectorOf,
  sectorBoxesOf,
} from '../model/index.ts';
import { fenceOf } from './camera-rules.ts';
import { Gestures } from './gestures.ts';
import { Keyboard } from './keyboard.ts';
import { watchLasso } from './lasso.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';
import { watchPointer } from './pointer.ts';
import type { Scene } from './scene.ts';
import { measureScreen, sameScreen, watchScreen } from './screen.ts';
import type { SeatMapProps } from './types.ts';
import { Viewport } from './viewport.ts';

/** How far a tap may miss a seat, in CSS pixels. */
const FORGIVENESS_PX = { mouse: 4, finger: 16, sector: 24 };
/** The camera is at rest when it has not moved for this long. */
const REST_MS = 150;
const AFTER_PAINT_MS = 50;
/** The whole hall is painted without these, and a gesture's first frame has no time for them. */
const FOR_GESTURES = [indexOf, fenceOf, sectorBoxesOf];

/** Runs a mounted map outside React: turns input into camera moves and picks, and those into frames. */
export class MapController {
  readonly viewport: Viewport;
  readonly #element: HTMLElement;
  readonly #scene: Scene;
  readonly #gestures: Gestures;
  readonly #keyboard: Keyboard;
  readonly #listeners = new AbortController();
  #props: SeatMapProps;
  #lasso: readonly Point[] = [];
  #hovered: SeatId | null = null;
  #hoveredSector: Sector | null = null;
  #frame: number | undefined;
  #restTimer: number | undefined;
  #cameraMoved = false;

  constructor(
    element: HTMLElement,
    scene: Scene,
    props: SeatMapProps,
    announce: (text: string) => void,
  ) {
    this.#element = element;
    this.#scene = scene;
    this.#props = props;
    this.#gestures = new Gestures(
      element,
      () => this.#onCameraMove(),
      () => !this.#props.onLasso,
    );
    this.viewport = new Viewport(element, this.#gestures, props.hall, props.initialView ?? null);
    const { signal } = this.#listeners;
    watchPointer(
      element,
      { onTap: (event) => this.#onTap(event), onHover: (event) => this.#hover(event) },
      signal,
    );
    const inHall = (outline: readonly Point[]): Point[] =>
      outline.map((point) => this.viewport.toHall(point));
    watchLasso(
      element,
      {
        isOn: () => this.#props.onLasso !== undefined,
        onTrace: (outline) => {
          this.#lasso = inHall(outline);
          this.#requestFrame();
        },
        onClose: (outline, event) => this.#props.onLasso?.(inHall(outline), event),
      },
      signal,
    );
    this.#keyboard = new Keyboard(
      {
        element,
        viewport: this.viewport,
        props: () => this.#props,
        announce,
        onChange: () => this.#requestFrame(),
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
      this.#keyboard.startFrom(null);
      this.viewport.reframe(props.hall, this.viewport.screen);
      this.#stopMoving();
    }
    this.#requestFrame();
    // At rest nothing else will change before that frame, which can then show this without delay.
    if (this.#restTimer === undefined) this.#paint();
  }

  destroy(): void {
    this.#listeners.abort();
    this.#gestures.stop();
    this.#scene.clear();
    clearTimeout(this.#restTimer);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #onScreenChange(): void {
    const screen = measureScreen(this.#element);
    const before = this.viewport.screen;
    if (!screen || (before && sameScreen(before, screen))) return;
    this.viewport.reframe(this.#props.hall, screen);
    this.#stopMoving();
    // The next frame would be one too late for the new size.
    this.#paint();
  }

  #onCameraMove(): void {
    this.#cameraMoved = true;
    this.#hover(null);
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => {
      this.#stopMoving();
      this.#requestFrame();
      this.#props.onRest?.();
    }, REST_MS);
    this.#requestFrame();
  }

  #stopMoving(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
  }

  #onTap(event: PointerEvent): void {
    const { hall, onTap, onPick } = this.#props;
    onTap?.(this.viewport.toHall(event), event);
    if (event.defaultPrevented) return;
    const byFinger = event.pointerType !== 'mouse';
    const closeEnough = this.#seatsReach(
      byFinger ? SEAT_RADIUS_PX.tappable : SEAT_RADIUS_PX.clickable,
    );
    const forgiveness = FORGIVENESS_PX[closeEnough ? (byFinger ? 'finger' : 'mouse') : 'sector'];
    const id = this.#placeAt(event, forgiveness);
    this.#keyboard.startFrom(id);
    if (!closeEnough && isSeat(hall, id)) {
      onPick?.(null, { byKeyboard: false });
      this.viewport.showSectorOf(id);
    } else {
      onPick?.(id, { byKeyboard: false });
    }
  }

  #hover(windowPoint: Point | null): void {
    const { hall, onLasso, onHover } = this.#props;
    const id = windowPoint && this.#placeAt(windowPoint, FORGIVENESS_PX.mouse);
    const tooSmall = isSeat(hall, id) && !this.#seatsReach(SEAT_RADIUS_PX.clickable);
    const cursor = tooSmall ? 'zoom-in' : id === null ? 'grab' : 'pointer';
    this.#element.style.cursor = onLasso ? 'crosshair' : cursor;
    const hovered = tooSmall ? null : id;
    const sector = tooSmall ? sectorOf(hall, id) : null;
    if (hovered === this.#hovered && sector === this.#hoveredSector) return;
    if (hovered !== this.#hovered) onHover?.(hovered);
    this.#hovered = hovered;
    this.#hoveredSector = sector;
    this.#requestFrame();
  }

  #placeAt(windowPoint: Point, forgivenessPx: number): SeatId | null {
    const point = this.viewport.toHall(windowPoint);
    return pickPlace(this.#props.hall, point, forgivenessPx / this.#gestures.camera.k);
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
    const { screen } = this.viewport;
    if (!screen) return;
    const { selected = [], beacons = [], active = null, onMove } = this.#props;
    const { camera } = this.#gestures;
    const sharpened = this.#scene.paint({
      picture: this.#props,
      marks: {
        selected,
        active,
        beacons,
        focused: this.#keyboard.focused,
        hovered: this.#hovered,
        hoveredSector: this.#hoveredSector,
        lasso: this.#lasso,
      },
      screen,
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
      for (const prepare of FOR_GESTURES) setTimeout(prepare, AFTER_PAINT_MS, this.#props.hall);
    });
  }
}

function isSeat(hall: Hall, id: SeatId | null): id is SeatId {
  return id !== null && id < hall.seats.count;
}
