import { proxy, wrap } from 'comlink';
import { t } from 'i18next';
import { historyOf, presentOf } from '../../../../scheme-engine/edit/index.ts';
import type { Mapping } from '../../../../scheme-engine/import/index.ts';
import { NetworkFailure } from '../../api/call-error.ts';
import { tell } from '../../ui/notices.ts';
import { decide, hasUnsavedWork } from './changes.ts';
import { tellWhy } from './failure.ts';
import { isMapping } from './file-names.ts';
import { keepHallErrors } from './hall-error-transfer.ts';
import type { PlanWorker } from './plan-worker.ts';
import {
  choose,
  colouringAtom,
  openingAtom,
  stepAtom,
  store,
  toolAtom,
  workAtom,
} from './state.ts';

keepHallErrors();

/** Takes a plan, saved work, a mapping for the open plan, or a plan with its mapping. */
export function openFiles(files: readonly File[]): void {
  const mappingFile = files.find(isMapping);
  const plan = files.find((file) => file !== mappingFile);
  if (!plan) {
    if (mappingFile) applyMapping(mappingFile);
    return;
  }
  const run = (): void => void open(plan, mappingFile);
  if (!hasUnsavedWork()) run();
  else {
    const action = { label: t('preview.open-anyway'), run };
    tell({ kind: 'warning', text: t('preview.unsaved'), action });
  }
}

/** A touched-up drawing takes over the decisions made on the open one. */
export function openNewVersion(plan: File): void {
  const work = store.get(workAtom);
  void open(plan, work ? presentOf(work.history) : undefined);
}

export function applyMapping(file: File): void {
  const work = store.get(workAtom);
  if (work) void decide(() => work.calls.mappingIn(file));
  else tell({ kind: 'info', text: t('preview.plan-first') });
}

/** Each plan has a worker of its own, so one that fails or is cancelled leaves the open one be. */
async function open(file: File, decisions?: File | Mapping): Promise<void> {
  store.get(openingAtom)?.cancel();
  const worker = new Worker(new URL('./plan-worker.ts', import.meta.url), { type: 'module' });
  const cancel = (): void => {
    worker.terminate();
    store.set(openingAtom, null);
  };
  const report = (share: number): void =>
    store.set(openingAtom, (now) => (now?.cancel === cancel ? { ...now, share } : now));
  const fail = (error: unknown): void => {
    cancel();
    tellWhy(error, t('preview.not-opened', { name: file.name }));
  };
  worker.onerror = () => fail(new NetworkFailure('The worker could not be loaded'));
  store.set(openingAtom, { fileName: file.name, share: 0, cancel });

  try {
    const calls = wrap<PlanWorker>(worker);
    const given = decisions instanceof File ? await calls.mappingIn(decisions) : decisions;
    const reader = await calls.open(file, given, proxy(report));
    const { planName, mapping, imported } = await reader.current();

    const before = store.get(workAtom);
    before?.worker.terminate();
    worker.onerror = null;
    const isCarriedOver = before !== null && decisions === presentOf(before.history);
    choose({});
    store.set(workAtom, {
      worker,
      calls,
      reader,
      serial: (before?.serial ?? 0) + 1,
      planName,
      history: historyOf(mapping),
      imported,
      saved: isCarriedOver && hasUnsavedWork() ? before.saved : mapping,
    });
    store.set(openingAtom, null);
    store.set(stepAtom, 'check');
    store.set(toolAtom, 'sector');
    const showsSectors = imported.labels === 'guessed' && imported.hall.zones.length < 2;
    store.set(colouringAtom, showsSectors ? 'by-sector' : 'by-zone');
  } catch (error) {
    fail(error);
  }
}
