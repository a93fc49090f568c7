import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BuyerProblem } from '../../../contract/buyer.ts';
import { Button } from '../../ui/button.tsx';
import { useSending } from '../../ui/use-sending.ts';
import { useValidation } from '../../ui/use-validation.ts';
import styles from './account.module.css';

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
  const { wasTried, validate } = useValidation();
  const [busy, run] = useSending(t('account.error'));
  return (
    <form className={styles.form} noValidate onSubmit={(event) => validate(event) && run(send)}>
      {children((problem) => (wasTried && problem ? t(`form.${problem}`) : undefined))}
      <Button type="submit" busy={busy}>
        {action}
      </Button>
    </form>
  );
}
