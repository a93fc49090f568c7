import { expose, proxy } from 'comlink';
import { keepHallErrors } from './hall-error-transfer.ts';
import { mappingIn, PlanReader } from './plan-reader.ts';

const calls = {
  open: async (...args: Parameters<typeof PlanReader.open>) =>
    proxy(await PlanReader.open(...args)),
  mappingIn,
};

export type PlanWorker = typeof calls;

keepHallErrors();
expose(calls);
