import { type FormEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { Refusal } from '../api/call-error.ts';
import { tellOfFailure } from '../ui/notices.ts';

/** Resolves to the screen to go to, or to nothing to stay. It must be safe to repeat. */
type Task = () => Promise<string | undefined>;

export interface Submission {
  readonly busy: boolean;
  /** The buyer has tried to submit, so the fields show their problems. */
  readonly wasTried: boolean;
  /** Shows the form's problems, and moves the focus to the first. True if there is none. */
  readonly validate: (event: FormEvent<HTMLFormElement>) => boolean;
  /** `explain` returns true for a refusal that it has told the buyer of. */
  readonly run: (task: Task, explain?: (refusal: Refusal) => boolean) => void;
}

export function useSubmission(): Submission {
  const [, goTo] = useLocation();
  const [busy, setBusy] = useState(false);
  const [wasTried, setTried] = useState(false);

  function validate(event: FormEvent<HTMLFormElement>): boolean {
    event.preventDefault();
    const form = event.currentTarget;
    flushSync(() => setTried(true));
    const invalid = form.querySelector<HTMLElement>('[aria-invalid="true"]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
    return !invalid;
  }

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

  return { busy, wasTried, validate, run };
}
