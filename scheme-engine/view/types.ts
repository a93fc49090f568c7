import type { Ref } from 'react';
import type { Box, Hall, Point, SeatId } from '../model/index.ts';

/** The paint of a place that cannot be had. Any other paint `n` is drawn in `palette[n - 1]`. */
export const TAKEN = 0;

/** CSS colours in hex or `rgb()` form. */
export interface MapTheme {
  /** Turns the backdrop's light colours dark and its dark ones light. */
  readonly dark: boolean;
  readonly background: string;
  readonly taken: string;
  readonly selected: string;
  readonly text: string;
  readonly mutedText: string;
  readonly fontFamily: string;
}

/** What the seats look like. Replace it, never change it in place, to repaint. */
export interface SeatColours {
  /** One paint for each seat, then one for each standing area. */
  readonly paints: Uint8Array;
  readonly palette: readonly string[];
}

/** A place on screen, in the window's coordinates. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The point of the hall in the middle of the map, and CSS pixels to a hall unit. */
export interface Viewpoint extends Point {
  readonly zoom: number;
}

/** The `show` and `zoom` methods fly there, or jump if the user prefers reduced motion. */
export interface SeatMapHandle {
  zoomIn(): void;
  zoomOut(): void;
  showHall(): void;
  /** Shows all of a box in hall units, but no closer than seats are easy to pick from. */
  showBox(box: Box): void;
  showPlaces(ids: Iterable<SeatId>): void;
  /** Null while the whole hall is shown. */
  getView(): Viewpoint | null;
  /** Jumps as near to the view as the hall allows. Null is the whole hall. */
  setView(view: Viewpoint | null): void;
  /** The part of the hall on screen, or null while the map has never been shown. */
  visibleBox(): Box | null;
  /** From the window's pixels, as in `clientX` and `clientY`, to hall units. */
  toHall(windowPoint: Point): Point;
  toWindow(hallPoint: Point): Point;
  /** Where a place is now, or null when it is out of view. */
  locate(id: SeatId): Spot | null;
  /** Gives the map the keyboard's focus. */
  focus(): void;
}

/** What the map shows, apart from marks on single places. */
export interface Picture {
  readonly hall: Hall;
  readonly colours: SeatColours;
  readonly theme: MapTheme;
  /** Written on the hall's stage. */
  readonly stageLabel?: string;
  /** Lines to show far out under the name of a sector, by its index. Standing areas follow. */
  readonly summaryOf?: (area: number) => readonly string[];
}

export interface KeyboardTexts {
  /** Which keys do what. A screen reader says it when the map gets the focus. */
  readonly help: string;
  /** What to announce when the focus reaches a place. */
  readonly describe: (id: SeatId) => string;
}

export interface SeatMapProps extends Picture {
  /** The accessible name of the map. */
  readonly label: string;
  /** The buyer's own places, drawn with a tick and visible at every zoom. */
  readonly selected?: readonly SeatId[];
  /** Seats that stay large enough to find from far out, in their own colour. */
  readonly beacons?: readonly SeatId[];
  /** With these, the map takes the focus and can be walked and picked from by keys. */
  readonly keyboard?: KeyboardTexts;
  /** The place whose details are open, drawn with a ring. */
  readonly active?: SeatId | null;
  /** Where the map starts, if not with the whole hall. */
  readonly initialView?: Viewpoint | null;
  /** Every tap, at any zoom. After `event.preventDefault()` it neither zooms nor picks. */
  readonly onTap?: (hallPoint: Point, event: PointerEvent) => void;
  /** While this is set a drag draws an outline. The wheel and two fingers still move the map. */
  readonly onLasso?: (outline: readonly Point[], event: PointerEvent) => void;
  /** A tap or Enter on a place, a taken one too, or on nothing. Far out, a tap on seats zooms instead. */
  readonly onPick?: (id: SeatId | null, how: { readonly byKeyboard: boolean }) => void;
  /** The place under the mouse. */
  readonly onHover?: (id: SeatId | null) => void;
  /** After each frame in which the view moved. Do not set React state here. */
  readonly onMove?: () => void;
  /** When the view has stopped moving. */
  readonly onRest?: () => void;
  /** The map fills its element, so this must give it a size. */
  readonly className?: string;
  readonly ref?: Ref<SeatMapHandle>;
}
