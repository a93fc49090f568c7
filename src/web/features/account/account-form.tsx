import { type ReactNode, type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { BuyerProblem } from '../../../contract/buyer.ts';
import { Button } from '../../ui/button.tsx';
import styles from './account.module.css';
import { useRequest } from './use-request.ts';

/** A field's problem in words, once the form has been sent for the first time. */
export type Explain = (problem: BuyerProblem | undefined) => string | undefined;

interface AccountFormProps {
  readonly action: string;
  readonly send: () => Promise<unknown>;
  readonly children: (explain: Explain) => ReactNode;
}

/** Sends when no field shows a problem, and otherwise goes to the first that does. */
export function AccountForm({ action, send, children }: AccountFormProps): ReactNode {
  const { t } = useTranslation();
  const [tried, setTried] = useState(false);
  const { busy, run } = useRequest();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    flushSync(() => setTried(true));
    const wrong = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    if (wrong) wrong.focus();
    else run(send);
  }

  return (
    <form className={styles.form} noValidate onSubmit={submit}>
      {children((problem) => (tried && problem ? t(`form.${problem}`) : undefined))}
      <Button type="submit" busy={busy}>
        {action}
      </Button>
    </form>
  );
}
