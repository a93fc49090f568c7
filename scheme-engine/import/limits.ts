export const MAX_FILE_BYTES = 100_000_000;
/** Of XML elements, and of references from one element to another. */
export const MAX_DEPTH = 200;
/** Two for each seat of the largest hall, and a drawing around them. */
export const MAX_ELEMENTS = 2_500_000;
/** Shapes a browser would draw for the backdrop, counting each as often as it is reused. */
export const MAX_BACKDROP_SHAPES = 500_000;
