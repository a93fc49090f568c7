/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89, margin: 40 };

/** The shop's light theme. Large areas stay white, for the sake of home printers. */
export const COLOURS = {
  paper: '#ffffff',
  ink: '#231b1a',
  soft: '#675c56',
  line: '#e2dacd',
  tint: '#e5aeb9',
  accent: '#8c1d36',
};
