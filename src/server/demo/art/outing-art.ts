import {
  around,
  type Art,
  CENTRE,
  circle,
  CORAL,
  CREAM,
  GOLD,
  ground,
  INK,
  line,
  mirrored,
  NIGHT,
  noise,
  put,
  rays,
  rect,
  ring,
  shape,
  sky,
  sparkle,
  specks,
  TEAL,
  times,
  waves,
  WINE,
} from './shapes.ts';

const ticket = (colour: string): Art =>
  shape('M-52-250H52V-110a12 12 0 0 0 0 24V-30H-52V-86a12 12 0 0 0 0-24Z', colour) +
  line('M-28-98H28', '#231b1a55', 3) +
  sparkle(0, -185, 2.8, '#231b1a99');

const balloon = (x: number, y: number, scale: number, colour: string): Art =>
  put(
    { x, y, scale },
    shape('M-18 96C-40 60-80 40-80-10a80 80 0 0 1 160 0C80 40 40 60 18 96Z', colour),
    shape('M-7 96C-40 20-44-90 0-90S40 20 7 96Z', CREAM),
    line('M-16 96L-11 122M16 96L11 122', INK, 2),
    rect(-14, 120, 28, 20, '#7a4a2a', 4),
  );

const cloud = (x: number, y: number): Art =>
  put(
    { x, y },
    rect(-70, 0, 140, 34, '#fff', 17),
    circle(-16, 4, 28, '#fff'),
    circle(22, 8, 20, '#fff'),
  );

function house(x: number, top: number, width: number, colour: string): Art {
  const windows = times(6, (i) =>
    rect(
      x + width * (0.18 + (i % 3) * 0.25),
      top + 26 + Math.floor(i / 3) * 44,
      14,
      22,
      noise(i + x) > 0.45 ? GOLD : '#ffffff1a',
      2,
    ),
  );
  return shape(`M${x} 600V${top}l${width / 2} -52l${width / 2} 52V600Z`, colour) + windows;
}

/** Posters for museums, walks, sport and passes, by the keys of their events. */
export const OUTING_ART: Record<string, Art[]> = {
  stadium: [
    ground('#14603f'),
    put(
      CENTRE,
      rays(14, '#1b7550'),
      ring(0, 0, 178, '#ffffff99', 4),
      mirrored(line('M70-92C150-110 136 4 44 8', GOLD, 12)),
      shape('M-82-125H82C84-20 50 26 14 42V84L48 104H-48L-14 84V42C-50 26-84-20-82-125Z', GOLD),
      shape('M0-125H82C84-20 50 26 14 42V84L48 104H0Z', '#d49a30'),
      rect(-66, 104, 132, 32, INK, 4),
      sparkle(0, -56, 3.2, CREAM),
    ),
    specks(40, CREAM, 2.6),
  ],
  museum: [
    ground('#cf6a4c'),
    circle(300, 290, 190, '#e38d63'),
    put(
      { x: 300 },
      rect(-140, 240, 280, 180, '#6e2a25'),
      shape('M-172 226L0 142L172 226Z', CREAM),
      circle(0, 196, 15, '#cf6a4c'),
      rect(-160, 232, 320, 16, CREAM),
      times(6, (i) => rect(-146 + i * 53, 254, 27, 152, CREAM, 3)),
      times(3, (i) => rect(-164 - i * 22, 412 + i * 20, 328 + i * 44, 14, CREAM)),
    ),
  ],
  lectures: [
    ground('#263a7a'),
    put(
      CENTRE,
      around(24, line('M0-176V-206', '#6f86d0', 6)),
      shape('M-190 0Q0-200 190 0Q0 200-190 0Z', CREAM),
      circle(0, 0, 88, WINE),
      shape('M0-70Q-6 20-56 56H56Q6 20 0-70Z', GOLD),
      circle(0, 22, 8, INK),
      shape('M-10 56L0 26L10 56Z', INK),
    ),
  ],
  'lecture-pass': [
    ground('#263a7a'),
    circle(300, 310, 190, '#344c98'),
    ...[CREAM, '#f2a7a0', GOLD, CORAL].map((colour, i) =>
      put({ x: 300, y: 450, turn: i * 22 - 33, scale: 1.1 }, ticket(colour)),
    ),
  ],
  'family-pass': [
    sky('#7cc4dd', '#f6e9cf'),
    cloud(130, 430),
    cloud(480, 160),
    balloon(440, 370, 0.6, TEAL),
    balloon(150, 220, 0.5, GOLD),
    balloon(295, 260, 1.3, CORAL),
  ],
  'roof-walk': [
    sky('#2b2a63', '#d8788a'),
    specks(30, CREAM, 1.3),
    circle(300, 265, 115, CREAM),
    house(-20, 350, 130, '#4b3a6b'),
    house(470, 330, 140, '#4b3a6b'),
    house(90, 400, 130, '#2c2450'),
    house(370, 410, 130, '#2c2450'),
    house(215, 385, 170, NIGHT),
    put(
      { x: 300, y: 338 },
      shape('M-20 4Q-28-34-12-52L-16-80L-3-70H7L18-80L16-52Q30-30 20 4Z', NIGHT),
      line('M16 0q40 4 30-40', NIGHT, 7),
    ),
  ],
  planetarium: [
    ground('#0d1030'),
    specks(80, '#ffffffbb', 1.3),
    times(3, (i) => ring(300, 300, 190 + i * 56, '#ffffff26', 1.5)),
    circle(446, 422, 15, '#6fb7d8'),
    circle(80, 410, 10, CORAL),
    put(
      { ...CENTRE, turn: -20 },
      line('M-170 0a170 42 0 0 1 340 0', '#c99a6a', 16),
      circle(0, 0, 100, '#eeb765'),
      shape('M-92-40H92L99-16H-99ZM-71-70H71L82-58H-82Z', '#d98f4e'),
      line('M-170 0a170 42 0 0 0 340 0', CREAM, 16),
    ),
  ],
  exhibition: [
    ground('#f1e8d6'),
    circle(392, 205, 58, '#cf3b2e'),
    shape(
      'M0 380Q50 240 100 300Q170 110 235 250Q280 200 330 330Q420 240 470 320Q540 220 600 330V600H0Z',
      '#2b333a40',
    ),
    shape('M0 420Q90 330 140 380Q215 215 280 370Q340 350 400 440H0Z', '#2b333a99'),
    shape('M330 450Q440 330 490 390Q550 300 600 370V450Z', '#2b333a'),
    rect(0, 440, 600, 160, '#e6dcc6'),
    shape('M215 462q45 26 96 0q-46 8-96 0ZM252 464l10-24l10 24Z', '#2b333a'),
    line('M150 488H260M300 494H390', '#2b333a55', 2),
  ],
  cruise: [
    sky('#f7b56b', '#f9e0ae', '#f9e0ae'),
    circle(300, 215, 78, CORAL),
    shape(`M0 250H600V400${times(3, () => 'h-15a85 105 0 0 0-170 0h-15')}Z`, '#7b3348'),
    times(7, (i) => line(`M${i * 100} 250v-30`, '#7b3348', 4) + circle(i * 100, 216, 7, '#fffaf0')),
    waves(392, 12, 50, '#2c8c94'),
    put(
      { x: 300, y: 420 },
      rect(-62, -44, 116, 34, '#fffaf0', 8),
      rect(-12, -70, 20, 28, CORAL, 3),
      times(4, (i) => circle(-42 + i * 25, -28, 6, NIGHT)),
      shape('M-100-14H108L78 24H-84Z', NIGHT),
    ),
    waves(438, 14, 60, '#1c6b7c', 30),
    waves(484, 16, 70, '#154f66', 10),
  ],
  'night-run': [
    ground(NIGHT),
    specks(40, '#ffffff88', 1.3),
    ...[WINE, CORAL, GOLD, CREAM, '#5fc2b4'].map((colour, lane) => {
      const [wide, tight] = [40 + lane * 26, 144 - lane * 26];
      return line(
        `M-20 ${440 + lane * 26 - 52}H340a${wide} ${wide} 0 0 0 0 ${-2 * wide}H260a${tight} ${tight} 0 0 1 0 ${-2 * tight}H620`,
        colour,
        19,
      );
    }),
  ],
  cinema: [
    ground('#1d1b1e'),
    shape('M330 335L600 170V500Z', '#f7ecd7d9'),
    ...[
      [165, 228, 1],
      [280, 240, 0.8],
    ].map(([x, y, scale]) =>
      put(
        { x, y, scale, turn: x },
        circle(0, 0, 62, CORAL),
        around(5, circle(0, -36, 15, '#1d1b1e')),
        circle(0, 0, 7, CREAM),
      ),
    ),
    rect(140, 292, 165, 88, CORAL, 12),
    shape('M305 322L345 305V365L305 350Z', GOLD),
    line('M222 384L170 520M222 384L274 520M222 384V520', GOLD, 8),
    sparkle(470, 335, 4, '#1d1b1e'),
  ],
};
