import type { Ref } from 'react';
import type { Hall, SeatId } from '../model/index.ts';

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

export interface SeatMapHandle {
  zoomIn(): void;
  zoomOut(): void;
  showHall(): void;
  /** Where a place is now, or null when it is out of view. */
  locate(id: SeatId): Spot | null;
}

/** What the map shows, apart from marks on single places. */
export interface Picture {
  readonly hall: Hall;
  readonly colours: SeatColours;
  readonly theme: MapTheme;
  /** Written on the hall's stage. */
  readonly stageLabel?: string;
}

export interface SeatMapProps extends Picture {
  /** The accessible name of the map. */
  readonly label: string;
  /** The buyer's own places, drawn with a tick and visible at every zoom. */
  readonly selected?: readonly SeatId[];
  /** The place whose details are open, drawn with a ring. */
  readonly active?: SeatId | null;
  /** A tap on a place, a taken one too, or on nothing. Far out, a tap on seats zooms instead. */
  readonly onPick?: (id: SeatId | null) => void;
  /** The place under the mouse. */
  readonly onHover?: (id: SeatId | null) => void;
  /** After each frame in which the view moved. Do not set React state here. */
  readonly onMove?: () => void;
  /** The map fills its element, so this must give it a size. */
  readonly className?: string;
  readonly ref?: Ref<SeatMapHandle>;
}
