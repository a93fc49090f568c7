import type { Remote } from 'comlink';
import { atom, getDefaultStore } from 'jotai';
import { createRef } from 'react';
import type { History, Selection } from '../../../../scheme-engine/edit/index.ts';
import type { ImportedHall, Mapping, Shape } from '../../../../scheme-engine/import/index.ts';
import type { Point } from '../../../../scheme-engine/model/index.ts';
import type { SeatMapHandle } from '../../../../scheme-engine/view/index.ts';
import type { PlanReader } from './plan-reader.ts';
import type { PlanWorker } from './plan-worker.ts';

export const store = getDefaultStore();

/** An open plan. It stays while staff look at other pages of the shop. */
export interface Work {
  readonly worker: Worker;
  /** Kept, since the worker stops answering once this is collected. */
  readonly calls: Remote<PlanWorker>;
  readonly reader: Remote<PlanReader>;
  /** Counts the files opened, since two may have one name. */
  readonly serial: number;
  readonly planName: string;
  readonly history: History<Mapping>;
  /** What the present mapping makes of the plan. */
  readonly imported: ImportedHall;
  /** The mapping as it was last opened or downloaded. */
  readonly saved: Mapping;
}

export interface Opening {
  readonly fileName: string;
  readonly share: number;
  readonly cancel: () => void;
}

/** What the next correction applies to: places, or else shapes or an outline. */
export interface Choice {
  /** Changes when staff choose, but not when their choice follows an edit. */
  readonly serial: number;
  readonly places: Selection;
  /** The shapes under a click, from the chosen one outwards. */
  readonly shapes?: readonly Shape[];
  readonly drawn?: readonly Point[];
}

export const TOOLS = ['seat', 'row', 'sector', 'lasso', 'shape', 'outline'] as const;
export const STEPS = ['check', 'correct', 'export'] as const;
export const COLOURINGS = ['by-zone', 'by-sector', 'by-row'] as const;

export type Tool = (typeof TOOLS)[number];
export type Step = (typeof STEPS)[number];
export type Colouring = (typeof COLOURINGS)[number];

export const workAtom = atom<Work | null>(null);
export const openingAtom = atom<Opening | null>(null);
/** The worker that is making a change. */
export const busyAtom = atom<Worker | null>(null);
export const choiceAtom = atom<Choice>({ serial: 0, places: [] });
export const toolAtom = atom<Tool>('seat');
/** Stands for the Shift key on a touch screen. */
export const addsAtom = atom(false);
export const stepAtom = atom<Step>('check');
export const colouringAtom = atom<Colouring>('by-zone');

export const mapRef = createRef<SeatMapHandle>();
export const frameRef = createRef<HTMLDivElement>();

export function choose(choice: Partial<Omit<Choice, 'serial'>>): void {
  store.set(choiceAtom, ({ serial }) => ({ places: [], ...choice, serial: serial + 1 }));
}

/** Selects places and brings them into view. */
export function goTo(places: Selection): void {
  choose({ places });
  mapRef.current?.showPlaces(places);
}

export function goAndCorrect(places: Selection): void {
  goTo(places);
  store.set(stepAtom, 'correct');
}

export function takeTool(tool: Tool): void {
  store.set(toolAtom, tool);
  store.set(stepAtom, 'correct');
  choose({});
}
