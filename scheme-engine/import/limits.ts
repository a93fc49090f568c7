export const MAX_FILE_BYTES = 100_000_000;
/** Of XML elements, and of references from one element to another. */
export const MAX_DEPTH = 200;
/** Two for each seat of the largest hall, and a drawing around them. */
export const MAX_ELEMENTS = 2_500_000;
/** Shapes a browser would draw for the backdrop, counting each as often as it is reused. */
export const MAX_BACKDROP_SHAPES = 500_000;
/** Of all the entities in a file, counting each as often as it is used. */
export const MAX_ENTITY_CHARACTERS = 20_000_000;
/** Comparisons of an element with a part of a CSS rule. */
export const MAX_STYLE_STEPS = 20_000_000;
/** The seats of the largest hall, with room for headings and empty lines. */
export const MAX_LIST_LINES = 1_100_000;
/** Of the sheets of a workbook, unzipped. */
export const MAX_UNZIPPED_BYTES = 400_000_000;
