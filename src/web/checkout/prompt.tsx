import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import styles from './prompt.module.css';

interface Props {
  readonly title: string;
  readonly confirmLabel: string;
  readonly busy?: boolean;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

/** A question in a modal. It has a form of its own, so it must not be inside another. */
export function Prompt(props: Props): ReactNode {
  const { title, confirmLabel, busy, onConfirm, onCancel, children } = props;
  const { t } = useTranslation();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>('input, button')?.focus(), []);
  return (
    <Dialog title={title} onClose={onCancel}>
      <form
        ref={form}
        className={styles.prompt}
        noValidate
        onSubmit={(submission) => {
          submission.preventDefault();
          if (!busy) onConfirm();
        }}
      >
        {children}
        <div className={styles.buttons}>
          <Button type="submit" busy={busy}>
            {confirmLabel}
          </Button>
          <Button look="plain" onClick={() => form.current?.closest('dialog')?.close()}>
            {t('form.cancel')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
