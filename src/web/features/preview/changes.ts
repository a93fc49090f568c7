import { t } from 'i18next';
import {
  advanced,
  carryOver,
  type Edit,
  type History,
  presentOf,
  redone,
  type Selection,
  undone,
  withEdit,
} from '../../../../scheme-engine/edit/index.ts';
import type { Mapping } from '../../../../scheme-engine/import/index.ts';
import type { Hall } from '../../../../scheme-engine/model/index.ts';
import { tellWhy } from './failure.ts';
import { exportName, type ExportKind } from './file-names.ts';
import { busyAtom, choiceAtom, store, type Work, workAtom } from './state.ts';

type Placeless<Each> = Each extends { where: unknown } ? Omit<Each, 'where'> : never;
/** An edit that has yet to be told its places. */
export type Correction = Placeless<Edit>;

/** By worker, so that a task left hanging by a closed plan holds up no other. */
const queues = new WeakMap<Worker, Promise<void>>();

/** Runs tasks one after another, each on the work as the one before left it. */
function enqueue(task: (work: Work) => Promise<void>): Promise<void> {
  const worker = store.get(workAtom)?.worker;
  if (!worker) return Promise.resolve();
  const done = (queues.get(worker) ?? Promise.resolve()).then(async () => {
    const work = store.get(workAtom);
    if (work?.worker !== worker) return;
    store.set(busyAtom, worker);
    await task(work).catch((error: unknown) => tellWhy(error, t('preview.not-done')));
    store.set(busyAtom, null);
  });
  queues.set(worker, done);
  return done;
}

async function moveTo(work: Work, history: History<Mapping>): Promise<void> {
  if (history === work.history) return;
  const imported = await work.reader.read(presentOf(history));
  store.set(workAtom, { ...work, history, imported });
  store.set(choiceAtom, ({ serial, places }) => ({
    serial,
    places: carryOver(places, work.imported.hall, imported.hall),
  }));
}

export function decide(
  change: (mapping: Mapping, work: Work) => Mapping | Promise<Mapping>,
): Promise<void> {
  return enqueue(async (work) =>
    moveTo(work, advanced(work.history, await change(presentOf(work.history), work))),
  );
}

export const undo = (): void => void enqueue((work) => moveTo(work, undone(work.history)));
export const redo = (): void => void enqueue((work) => moveTo(work, redone(work.history)));

export const addEdit = (edit: Edit): Promise<void> => decide((mapping) => withEdit(mapping, edit));

/** Corrects places of the hall now on screen, which earlier changes may yet renumber. */
export function correct(
  correction: Correction,
  places: Selection = store.get(choiceAtom).places,
): Promise<void> {
  const seen = store.get(workAtom)?.imported.hall;
  return decide(async (mapping, { reader, imported: { hall } }) => {
    const where = await reader.describe(
      seen && seen !== hall ? carryOver(places, seen, hall) : places,
    );
    return withEdit(mapping, { ...correction, where });
  });
}

export function download(kind: ExportKind): Promise<void> {
  return enqueue(async (work) => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([(await work.reader.export(kind)).slice()]));
    link.download = exportName(work.planName, kind);
    link.click();
    URL.revokeObjectURL(link.href);
    if (kind !== 'seat-list') store.set(workAtom, { ...work, saved: presentOf(work.history) });
  });
}

/** Hands over the hall file, with the hall that it was made from. */
export function packHall(take: (packed: { hall: Hall; hallFile: Uint8Array }) => void): void {
  void enqueue(async ({ reader, imported }) =>
    take({ hall: imported.hall, hallFile: await reader.export('hall') }),
  );
}

export function hasUnsavedWork(): boolean {
  const work = store.get(workAtom);
  return work !== null && presentOf(work.history) !== work.saved;
}

// The work outlives its screen, and so must the warning.
window.addEventListener('beforeunload', (event) => {
  if (hasUnsavedWork()) event.preventDefault();
});
