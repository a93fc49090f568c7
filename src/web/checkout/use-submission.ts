import { useState } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../api/call-error.ts';
import { tellOfFailure } from '../ui/notices.ts';

/** Resolves to the screen to go to, or to nothing to stay. It must be safe to repeat. */
type Task = () => Promise<string | undefined>;

export interface Submission {
  readonly busy: boolean;
  /** `explain` returns true for a refusal that it has told the buyer of. */
  readonly run: (task: Task, explain?: (refusal: Refusal) => boolean) => void;
}

export function useSubmission(): Submission {
  const [, goTo] = useLocation();
  const [busy, setBusy] = useState(false);

  const run: Submission['run'] = (task, explain) => {
    if (busy) return;
    setBusy(true);
    task().then(
      (path) => (path ? goTo(path) : setBusy(false)),
      (error: unknown) => {
        setBusy(false);
        if (error instanceof Refusal && explain?.(error)) return;
        tellOfFailure(error, () => run(task, explain));
      },
    );
  };

  return { busy, run };
}
