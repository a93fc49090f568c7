import {
  around,
  type Art,
  CENTRE,
  circle,
  CORAL,
  CREAM,
  ellipse,
  glitter,
  GOLD,
  ground,
  INK,
  line,
  mirrored,
  noise,
  put,
  rays,
  rect,
  ring,
  shape,
  sky,
  sparkle,
  specks,
  times,
  waves,
  WINE,
} from './shapes.ts';

const GULL = 'M-150-30Q-70-80 0 10Q60-90 160-70Q70-50 8 42Q-60-40-150-30Z';
const SWAN =
  'M-62-92c-4-34 52-46 60-2c6 36-40 70-34 100c30-34 90-30 150-84c4 22-2 38-12 50c14-2 26-8 38-16c-6 70-50 112-120 112h-50c-50 0-56-54-30-94c14-22 44-48 38-68c-3-10-16-8-22 6Z';

const blossom = (x: number, y: number, scale: number): Art =>
  put(
    { x, y, scale, turn: x },
    around(5, ellipse(0, -15, 11, 15, '#fbe4e0')),
    circle(0, 0, 6, CORAL),
  );

const mask = (fill: string, features: string, mouth: string): Art =>
  shape('M-85-100Q0-65 85-100C100 30 55 115 0 120C-55 115-100 30-85-100Z', fill) +
  mirrored(shape('M16-18Q38-48 62-22Q38-8 16-18Z', features)) +
  shape(mouth, features);

const firework = (x: number, y: number, scale: number, colour: string): Art =>
  put(
    { x, y, scale },
    around(18, line('M0-34V-84', colour, 3) + circle(0, -100, 4, colour)),
    put({ turn: 10 }, around(18, circle(0, -64, 2.5, CREAM))),
  );

/** Posters for plays, operas and ballets, by the keys of their events. */
export const STAGE_ART: Record<string, Art[]> = {
  theatre: [
    sky('#27486b', '#c9797a', '#f7c98b', '#f7c98b'),
    circle(300, 330, 130, CREAM),
    waves(352, 26, 190, '#5d5273', 60),
    rect(0, 366, 600, 234, '#1d3f5a'),
    glitter(300, 378, 240, '#f7d9a6'),
    put({ x: 296, y: 250, turn: -6 }, shape(GULL, '#14283c')),
    put({ x: 470, y: 170, scale: 0.22 }, shape(GULL, CREAM)),
    put({ x: 130, y: 200, scale: 0.15, turn: 14 }, shape(GULL, CREAM)),
  ],
  season: [
    ground('#17494d'),
    circle(330, 290, 160, '#d9777c'),
    line(
      'M-10 470Q150 420 260 320T520 160M170 395Q200 290 160 200M280 302Q390 350 500 340',
      '#2a1a1d',
      12,
    ),
    ...[
      [160, 200, 1.2],
      [192, 296, 0.9],
      [270, 308, 1.5],
      [350, 226, 1.2],
      [440, 180, 1],
      [520, 160, 1.3],
      [400, 342, 1.1],
      [496, 340, 0.8],
      [90, 430, 1],
    ].map(([x, y, scale]) => blossom(x, y, scale)),
    specks(26, '#fbe4e099', 3),
  ],
  opera: [
    ground('#a5283a'),
    circle(330, 250, 105, GOLD),
    ...[40, 125, 205, 420, 490, 570].map((x, tree) =>
      put(
        { x, turn: (noise(tree + 1) - 0.5) * 5 },
        rect(-14, -10, 28, 620, CREAM),
        times(11, (i) => rect(i % 2 ? -14 : 0, 56 * i + 40 * noise(i + x), 14, 6, INK, 2)),
      ),
    ),
    waves(452, 24, 300, '#fffaf0', 80),
    put(
      { x: 310, y: 452 },
      shape('M-28 0L-12-78h24L32 0ZM-9-104v-24h18v24h8v4h-34v-4Z', INK),
      circle(0, -91, 12, INK),
    ),
    specks(50, '#fffaf0', 2.4),
  ],
  ballet: [
    sky('#0c1430', '#2b4a7c'),
    specks(50, '#dfe8fa88', 1.4),
    circle(330, 255, 125, '#6583b8'),
    rect(0, 388, 600, 212, '#0c1430'),
    glitter(305, 402, 250, '#a9bfe6'),
    put(
      { x: 268, y: 320 },
      shape(SWAN, '#fff'),
      shape('M-62-94l-22 26l40-18Z', CORAL),
      circle(-48, -102, 3, INK),
    ),
    put({ x: 238, y: 194 }, shape('M-15 0l-4-22l11 10l8-16l8 16l11-10l-4 22Z', GOLD)),
  ],
  inspector: [
    ground('#e2a63b'),
    put(
      CENTRE,
      rays(18, '#ebb955'),
      shape('M-78-165H78L62-40H-62Z', INK),
      rect(-64, -68, 128, 24, WINE),
      shape('M-125-58Q0-20 125-58Q110-12 0-16Q-110-12-125-58Z', INK),
      circle(42, 28, 27, CREAM),
      ring(42, 28, 27, INK, 6),
      line('M-62 30q20-14 40 0M69 32q50 70 20 150', INK, 5),
      circle(42, 28, 7, INK),
      mirrored(shape('M0 88C24 60 56 112 104 76C92 130 26 132 0 104Z', INK)),
    ),
  ],
  'little-prince': [
    sky('#23205c', '#5a4a9c'),
    specks(60, CREAM, 1.5),
    circle(300, 520, 170, '#efc98a'),
    ellipse(230, 430, 30, 14, '#d9a963'),
    ellipse(372, 462, 40, 18, '#d9a963'),
    shape('M236 362V235a64 64 0 0 1 128 0V362Z', '#ffffff26'),
    line('M300 354q-8-50 0-92', '#58a57a', 6),
    shape('M297 322q-34-4-38-32q32 2 38 32q6-36 40-40q-2 34-40 40Z', '#58a57a'),
    shape('M270 218q30 6 30 20q0-14 30-20q4 52-30 52t-30-52Z', CORAL),
    shape('M282 222q18-26 36 0l-18 16Z', '#c23f3f'),
    ...[
      [150, 190, 2.4],
      [450, 160, 3.2],
      [480, 310, 1.6],
      [110, 340, 1.4],
    ].map(([x, y, scale]) => sparkle(x, y, scale, GOLD)),
  ],
  'snow-queen': [
    sky('#bfe3ee', '#4b8fbb'),
    specks(60, '#ffffffcc', 3),
    put(
      CENTRE,
      circle(0, 0, 182, '#24578566'),
      around(
        6,
        line('M0 0V-150M-36-96L0-64L36-96M-24-132L0-110L24-132', '#fff', 8) +
          sparkle(0, -160, 1.6, '#fff'),
      ),
      put({ turn: 30 }, around(6, shape('M0-30L12-62L0-96L-12-62Z', '#d8f1fa'))),
      circle(0, 0, 20, '#fff'),
    ),
  ],
  'stand-up': [
    ground('#4a1c1a'),
    times(112, (i) =>
      rect(
        (i % 7) * 100 - (Math.floor(i / 7) % 2) * 50,
        Math.floor(i / 7) * 40,
        95,
        35,
        noise(i) > 0.5 ? '#7d3226' : '#6b2a22',
        3,
      ),
    ),
    circle(300, 290, 160, '#ffcf7ab3'),
    line('M300 330V610', INK, 10),
    put(
      { x: 300, y: 310, turn: 32 },
      shape('M-22-60H22L12 70H-12Z', INK),
      circle(0, -88, 40, INK),
      line('M-38-82H38M-24-104H24', '#c8b9a6', 4),
    ),
  ],
  'youth-lab': [
    ground('#f2a7a0'),
    shape('M600 0V600H170L430 0Z', '#263a7a'),
    put({ x: 375, y: 320, turn: 14 }, mask(GOLD, '#263a7a', 'M-34 70Q0 14 34 70Q0 54-34 70Z')),
    put(
      { x: 228, y: 278, turn: -14 },
      mask('#fffaf0', WINE, 'M-44 30Q0 52 44 30Q34 84 0 84T-44 30Z'),
    ),
  ],
  gala: [
    sky('#1c0a14', '#5c1428'),
    specks(40, '#eab54e88', 1.5),
    firework(300, 290, 1.55, GOLD),
    firework(90, 190, 0.75, '#f2a0ae'),
    firework(520, 410, 0.8, '#f2a0ae'),
    firework(510, 150, 0.45, CREAM),
    firework(110, 450, 0.45, CREAM),
    sparkle(300, 290, 3, CREAM),
  ],
  'open-rehearsal': [
    ground('#20302f'),
    rect(0, 420, 600, 180, '#16211f'),
    shape('M270 0h60L460 440H140Z', '#f7ecd733'),
    ellipse(300, 440, 160, 36, '#e9cf9a'),
    line(
      'M262 440L268 345M342 440L334 345M272 340V250q30-46 60 0v90M292 340V262M312 340V262',
      '#b8452f',
      9,
    ),
    ellipse(302, 345, 50, 11, CORAL),
  ],
  backstage: [
    ground('#2a2433'),
    shape('M300 0L520 600H200Z', '#eab54e40'),
    times(5, (i) => {
      const y = 220 + 150 * noise(i + 2);
      return put(
        { x: 290 + i * 58 },
        line(`M0 0V${y}`, '#d8bb86', 2),
        i === 2
          ? put({ y }, shape('M0 0a42 42 0 1 0 30 62A36 36 0 0 1 0 0Z', CREAM))
          : sparkle(0, y + 20, 3, GOLD),
      );
    }),
    times(6, (i) =>
      shape(
        `M0 0H${290 - i * 46}Q${270 - i * 44} 290 ${130 - i * 18} 390Q${190 - i * 30} 470 ${190 - i * 30} 600H0Z`,
        i % 2 ? '#a92943' : WINE,
      ),
    ),
    line('M0 404Q70 412 132 388', GOLD, 12),
  ],
  hall: [
    ground('#3b0f1c'),
    put(
      { x: 300, y: 90 },
      shape('M-110 20H110V70Q0 130-110 70Z', GOLD),
      times(6, (row) =>
        times(9 + row * 2, (seat) =>
          put(
            { turn: ((seat - 4 - row) * 1900) / (170 + row * 40) },
            circle(0, 170 + row * 40, 12, row === 2 && seat === 6 ? CORAL : CREAM),
          ),
        ),
      ),
    ),
  ],
};
