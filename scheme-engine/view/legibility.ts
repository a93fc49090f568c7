/** What the map can do once a seat's radius on screen reaches so many CSS pixels. */
export const SEAT_RADIUS_PX = {
  /** Sector names may stand beside their seats. */
  namedBeside: 2.5,
  /** A mouse picks seats, so names no longer cover any. */
  clickable: 5,
  rowLabels: 5,
  tappable: 7,
  numbered: 7,
  /** A tap on a sector zooms to somewhere between these two. */
  comfortable: 10,
  generous: 15,
  largest: 28,
} as const;

/** Taken seats are smaller as well as grey, so colour is not the only sign. */
export const TAKEN_SCALE = 0.62;
