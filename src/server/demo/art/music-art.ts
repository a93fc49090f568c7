import {
  around,
  type Art,
  circle,
  CORAL,
  CREAM,
  ellipse,
  GOLD,
  ground,
  INK,
  line,
  noise,
  put,
  rect,
  shape,
  sky,
  specks,
  TEAL,
  times,
  waves,
} from './shapes.ts';

const note = (x: number, y: number, colour: string): Art =>
  put({ x, y }, put({ turn: -20 }, ellipse(0, 0, 24, 17, colour)), line('M20-6V-110', colour, 7));

const candle = (x: number, top: number, colour: string): Art =>
  put(
    { x, y: top },
    circle(0, -38, 56, '#ffd98a1f'),
    circle(0, -38, 34, '#ffd98a33'),
    rect(-27, 0, 54, 400, colour, 6),
    shape('M0-72C26-36 16-10 0-10S-26-36 0-72Z', '#ffd98a'),
    line('M0 0V-20', INK, 3),
  );

const tree = (x: number, y: number, scale: number): Art =>
  put({ x, y, scale }, line('M0 0V-60', '#123c38', 8), ellipse(0, -90, 36, 62, '#123c38'));

/** Posters for concerts, by the keys of their events. */
export const MUSIC_ART: Record<string, Art[]> = {
  arena: [
    sky('#070b24', '#123a52'),
    specks(60, '#ffffffaa', 1.3),
    ...['#a06be066', '#3fd6c088', '#9bf59bbb'].map((colour, band) =>
      line(
        times(60, (i) => {
          const foot = 270 + band * 42 + 62 * Math.sin(i / 8 + band * 0.7);
          return `M${5 + i * 10} ${Math.round(foot)}v${-Math.round(50 + 70 * noise(i + band * 60))}`;
        }),
        colour,
        6,
      ),
    ),
    shape('M0 470L90 410L160 452L280 392L390 462L480 420L600 476V600H0Z', '#060916'),
  ],
  organ: [
    ground('#241537'),
    put(
      { x: 300, y: 270 },
      circle(0, 0, 200, '#3d2459'),
      around(16, ellipse(0, -150, 22, 42, '#6a3d8c')),
    ),
    put(
      { x: 300 },
      times(15, (i) => {
        const away = Math.abs(i - 7);
        const top = 140 + Math.min(away, 10 - away) * 34 + (away > 5 ? 30 : 0);
        const mouth = 440 - away * 8;
        return put(
          { x: (i - 7) * 38 },
          rect(-16, top, 32, 500, i % 2 ? GOLD : '#c98f35', 16),
          rect(-9, top + 14, 5, 480, '#fff3cf88', 2),
          shape(`M-10 ${mouth}q10-30 20 0Z`, '#241537'),
        );
      }),
    ),
  ],
  piano: [
    ground(CORAL),
    circle(410, 200, 96, GOLD),
    put(
      { x: 170, y: 760 },
      circle(0, 0, 330, INK),
      times(21, (i) => put({ turn: i * 5.2 - 34 }, shape('M-14-330H14L22-540H-22Z', '#fffaf0'))),
      times(21, (i) =>
        [2, 6].includes(i % 7)
          ? ''
          : put({ turn: i * 5.2 - 31.4 }, rect(-11, -460, 22, 140, INK, 3)),
      ),
    ),
  ],
  dombra: [
    sky('#1aa3b8', '#bfe6df'),
    put(
      { x: 300, y: 280 },
      around(32, shape('M0-186L9-142H-9Z', '#fbd04f')),
      circle(0, 0, 128, '#fbd04f'),
    ),
    waves(430, 44, 330, '#c9973f', 120),
    waves(472, 30, 260, '#8f6b2b', 10),
    put(
      { x: 250, y: 370, turn: 36 },
      rect(-8, -280, 16, 230, '#4a2413', 4),
      line('M-18-266H0M0-248H18', '#4a2413', 7),
      shape('M0-100C20-50 62-20 60 30Q56 78 0 78T-60 30C-62-20-20-50 0-100Z', '#8a3f1c'),
      circle(0, -6, 9, '#2a140a'),
      line('M-3-262V56M3-246V56', CREAM, 1.5),
      line('M-14 40H14', GOLD, 5),
    ),
  ],
  'four-seasons': [
    sky('#1b1216', '#43231c'),
    specks(30, '#ffd98a55', 2),
    candle(165, 320, '#8fbf7f'),
    candle(255, 250, GOLD),
    candle(345, 290, CORAL),
    candle(435, 350, '#b9d8ea'),
  ],
  'open-air': [
    sky('#6b3f7c', '#ef8a5b', '#fbd58a', '#fbd58a'),
    circle(300, 370, 92, '#fff1c9'),
    waves(396, 50, 340, TEAL, 150),
    waves(450, 36, 300, '#175650', 20),
    tree(105, 450, 1.3),
    tree(180, 436, 0.8),
    tree(490, 470, 1.5),
    ...[110, 170].map(
      (top) =>
        line(`M0 ${top}Q300 ${top + 150} 600 ${top}`, '#3a2140', 2.5) +
        times(11, (i) => {
          const along = (i + (top > 150 ? 0.2 : 0.7)) / 11;
          return circle(600 * along, top + 300 * along * (1 - along) + 9, 8, '#fff6d8');
        }),
    ),
  ],
  'philharmonic-pass': [
    ground('#e9dcc0'),
    circle(300, 300, 175, TEAL),
    times(5, (i) =>
      line(
        `M0 ${290 + i * 26}C200 ${190 + i * 26} 380 ${390 + i * 26} 600 ${240 + i * 26}`,
        INK,
        2.5,
      ),
    ),
    note(195, 342, CREAM),
    note(290, 318, GOLD),
    note(385, 362, CREAM),
    shape('M212 226L313 202v22L212 248Z', CREAM),
  ],
};
