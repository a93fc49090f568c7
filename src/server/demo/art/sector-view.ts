import {
  type Art,
  circle,
  CREAM,
  ellipse,
  GOLD,
  mirrored,
  put,
  rect,
  shape,
  sky,
  times,
  WINE,
} from './shapes.ts';

export const VIEW_BOX = '0 110 600 380';

export interface Viewpoint {
  /** From -1, far left, to 1, far right. */
  readonly side: number;
  /** From 0, the front row, to 1, the back of the balcony. */
  readonly distance: number;
}

/** The stage as a sector sees it, over the backs of the seats in front. */
export function sectorView({ side, distance }: Viewpoint): Art[] {
  const stage = [
    rect(-232, -152, 464, 290, GOLD, 18),
    rect(-218, -138, 436, 276, '#27486b', 8),
    circle(40, -10, 52, CREAM),
    rect(-218, 30, 436, 50, '#1d3f5a'),
    shape('M-218 80H218L260 150H-260Z', '#b9814a'),
    ellipse(-30, 104, 64, 14, '#f7d9a6'),
    shape('M-44 104L-34 46h8L-16 104Z', '#fffaf0'),
    circle(-30, 37, 8, '#fffaf0'),
    mirrored(
      times(4, (i) =>
        shape(
          `M218-138H${70 + i * 38}Q${100 + i * 30} 0 ${170 + i * 12} 100H218Z`,
          i % 2 ? '#a92943' : WINE,
        ),
      ),
    ),
    times(6, (i) => ellipse(-180 + i * 72, -126, 38, 14, '#a92943')),
  ];
  const seats = (row: number): Art =>
    times(13, (i) =>
      rect(
        i * (50 + row * 16) - 30 * row - 14,
        418 + row * 34,
        44 + row * 15,
        90,
        row ? WINE : '#5c1428',
        16,
      ),
    );
  return [
    sky('#120709', '#3b0f1c'),
    `<g transform="translate(${300 - side * 40} 275)skewY(${side * 6})scale(${1 - Math.abs(side) * 0.25} 1)">`,
    put({ scale: 1 - distance * 0.5 }, ...stage),
    '</g>',
    times(2, seats),
  ];
}
