import type { Point, Scheme } from '../../scheme-engine/model/index.ts';
import type { Camera } from '../../scheme-engine/view/camera.ts';
import type { MapTheme } from '../../scheme-engine/view/types.ts';

export const RENDERERS = {
  empty: 'Empty page',
  parterre: 'Parterre',
  svg: 'SVG + d3-zoom',
  konva: 'react-konva, a node per seat',
  pixi: 'pixi.js particles',
  openlayers: 'OpenLayers vector image',
  seatmapCanvas: '@alisaitteke/seatmap-canvas',
} as const;

export type RendererName = keyof typeof RENDERERS;

export const PEERS: readonly RendererName[] = [
  'svg',
  'konva',
  'pixi',
  'openlayers',
  'seatmapCanvas',
];

export const VIEWPORT = { width: 1280, height: 800 } as const;

export const THEME: MapTheme = {
  dark: false,
  background: '#faf7f2',
  taken: '#d5d0c8',
  selected: '#1f1b16',
  text: '#1f1b16',
  mutedText: '#6b645a',
  fontFamily: 'sans-serif',
};

/** Close enough for seat numbers and row labels, with the screen still full of seats. */
export const CLOSE_RADIUS_PX = 12;
/** d3-zoom doubles the scale for this much wheel. */
export const WHEEL_TO_DOUBLE = -500;

/** The path of a drag, which is back at its start when `progress` is 1. */
export function onCircle(start: Point, radius: number, progress: number): Point {
  const angle = 2 * Math.PI * progress;
  return {
    x: start.x + radius * Math.sin(angle),
    y: start.y + 0.6 * radius * (1 - Math.cos(angle)),
  };
}

/** What every renderer is given. */
export interface Job {
  readonly scheme: Scheme;
  readonly paints: Uint8Array;
  readonly palette: string[];
  /** Free seats that are sold in the change that is timed. */
  readonly changes: number[];
  /** The seat that the gesture zooms to. */
  readonly focus: number;
}

/** The steps of a run, in order. Times are in milliseconds. */
export interface BenchPage {
  readonly firstPaint: () => Promise<number>;
  readonly gesture: () => Promise<number[]>;
  readonly change: () => Promise<number>;
  readonly holdMidGesture: () => Promise<Camera>;
}

declare global {
  /** Loads the renderer's code and decodes the hall, neither of which is timed. */
  var prepareBench: (renderer: RendererName, job: Job) => Promise<void>;
  var bench: BenchPage;
}
