import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import styles from './prompt.module.css';

interface Props {
  readonly title: string;
  readonly confirmLabel: string;
  readonly busy?: boolean;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

function showModal(dialog: HTMLDialogElement | null): (() => void) | undefined {
  if (!dialog) return undefined;
  const opener = document.activeElement as HTMLElement | null;
  if (!dialog.open) dialog.showModal();
  // A dialog that is removed rather than closed does not give the focus back.
  return () => queueMicrotask(() => opener?.focus());
}

/** A question in a modal, which is up for as long as it is rendered. It must not be inside a form. */
export function Prompt(props: Props): ReactNode {
  const { title, confirmLabel, busy, onConfirm, onCancel, children } = props;
  const { t } = useTranslation();
  const id = useId();
  return (
    <dialog ref={showModal} className={styles.prompt} aria-labelledby={id} onClose={onCancel}>
      <form
        noValidate
        onSubmit={(submission) => {
          submission.preventDefault();
          if (!busy) onConfirm();
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        <div className={styles.buttons}>
          <Button type="submit" busy={busy}>
            {confirmLabel}
          </Button>
          <Button look="plain" onClick={onCancel}>
            {t('form.cancel')}
          </Button>
        </div>
      </form>
    </dialog>
  );
}
