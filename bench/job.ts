import type { Scheme } from '../scheme-engine/model/index.ts';

export const RENDERERS = {
  empty: 'Empty page',
  parterre: 'Parterre',
  svg: 'SVG + d3-zoom',
  konva: 'react-konva, a node per seat',
  pixi: 'pixi.js particles',
} as const;

export type RendererName = keyof typeof RENDERERS;

export const PEERS: readonly RendererName[] = ['svg', 'konva', 'pixi'];

export const VIEWPORT = { width: 1280, height: 800 } as const;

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

/** In milliseconds. */
export interface Timings {
  readonly firstPaint: number;
  readonly change: number;
  readonly frames: number[];
}

/** What the page offers to the process that drives it. */
export interface BenchPage {
  readonly prepare: (renderer: RendererName, job: Job) => Promise<void>;
  readonly run: () => Promise<Timings>;
}

declare global {
  var bench: BenchPage;
}
