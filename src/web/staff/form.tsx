import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_REASON_LENGTH } from '../../contract/staff/staff-call.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { TextField } from '../ui/field.tsx';
import { describeFailure } from '../ui/notices.ts';
import styles from './form.module.css';
import { newRequestKey, refreshStaffAnswers } from './staff-calls.ts';

export interface Submitted {
  /** What a named field holds. */
  readonly field: (name: string) => string;
  /** Stays the same until the deed succeeds, so that trying again cannot do it twice. */
  readonly key: string;
}

interface FormProps {
  /** The words on the button. */
  readonly action: string;
  readonly look?: 'primary' | 'plain';
  /** May return what to tell of its success. */
  readonly submit: (submitted: Submitted) => Promise<string | void>;
  readonly cancel?: () => void;
  readonly children?: ReactNode;
}

/** One deed: sent once at a time, with its outcome shown in place and nothing typed lost. */
export function Form({ action, look, submit, cancel, children }: FormProps): ReactNode {
  const { t } = useTranslation();
  const [key, setKey] = useState(newRequestKey);
  const [state, setState] = useState<{ busy?: true; said?: string; failure?: string }>({});

  async function send(form: HTMLFormElement): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    const fields = new FormData(form);
    try {
      const said = await submit({ key, field: (name) => fields.get(name) as string });
      setKey(newRequestKey());
      form.reset();
      setState({ said: said ?? undefined });
    } catch (error) {
      setState({ failure: describeFailure(error).text });
    }
    void refreshStaffAnswers();
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      {children}
      {state.failure && <Callout tone="danger">{state.failure}</Callout>}
      {state.said && <Callout tone="success">{state.said}</Callout>}
      <div className={styles.buttons}>
        <Button type="submit" look={look} busy={state.busy}>
          {action}
        </Button>
        {cancel && (
          <Button look="plain" onClick={cancel}>
            {t('modal.close')}
          </Button>
        )}
      </div>
    </form>
  );
}

interface Question extends Omit<FormProps, 'cancel' | 'look'> {
  readonly title: string;
}

interface DialogProps extends Question {
  /** The words on the button that opens the dialog. Without them, there is no button. */
  readonly opener: string | undefined;
  readonly look?: 'primary' | 'plain';
}

/**
 * A button for a deed that deserves a second look. The dialog keeps the question as it was when it
 * opened: what is confirmed, or tried again, is what was read, whatever has changed behind it.
 */
export function FormDialog({ opener, look = 'plain', ...question }: DialogProps): ReactNode {
  const [asked, ask] = useState<Question>();
  return (
    <>
      {opener && (
        <Button look={look} onClick={() => ask(question)}>
          {opener}
        </Button>
      )}
      {asked && <OpenDialog {...asked} onClose={() => ask(undefined)} />}
    </>
  );
}

function OpenDialog({ title, onClose, ...form }: Question & { onClose: () => void }): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      <Form {...form} submit={(sent) => form.submit(sent).then(close)} cancel={close} />
    </dialog>
  );
}

export function ReasonField({ label }: { label?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      label={label ?? t('staff.reason')}
      name="reason"
      required
      pattern=".*\S.*"
      maxLength={MAX_REASON_LENGTH}
      autoComplete="off"
    />
  );
}
