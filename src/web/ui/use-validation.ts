import { type FormEvent, useState } from 'react';
import { flushSync } from 'react-dom';

export interface Validation {
  /** The buyer has tried to submit, so the fields show their problems. */
  readonly wasTried: boolean;
  /** Shows the form's problems, and moves the focus to the first. True if there is none. */
  readonly validate: (event: FormEvent<HTMLFormElement>) => boolean;
}

export function useValidation(): Validation {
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

  return { wasTried, validate };
}
