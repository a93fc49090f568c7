import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnswerOf } from '../../../contract/call.ts';
import { LOCALE_OF } from '../../../contract/languages.ts';
import { letterCall, mailboxCall } from '../../../contract/mailbox.ts';
import { useSetup } from '../../api/setup.ts';
import { asItIs, useAnswer } from '../../api/use-answer.ts';
import { Icon } from '../../ui/icon.tsx';
import {
  ErrorPage,
  FailureDetails,
  Loading,
  NotFoundPage,
  Placeholder,
} from '../../ui/placeholder.tsx';
import { TextPage } from '../../ui/text-page.tsx';
import styles from './mailbox-screen.module.css';

const POLL_MS = 2000;

export default function MailboxScreen(): ReactNode {
  return useSetup().hasMailbox ? <Mailbox /> : <NotFoundPage />;
}

function Mailbox(): ReactNode {
  const { t } = useTranslation();
  const {
    value: letters,
    error,
    refresh,
  } = useAnswer(mailboxCall, {}, asItIs, { refreshInterval: POLL_MS });
  if (!letters) return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;
  return (
    <TextPage title={t('mailbox.title')}>
      <p>{t('mailbox.lead')}</p>
      {letters.length === 0 && <Placeholder title={t('mailbox.empty')} />}
      {letters.map((heading, i) => (
        <Letter key={heading.id} heading={heading} isNewest={i === 0} />
      ))}
    </TextPage>
  );
}

interface LetterProps {
  readonly heading: AnswerOf<typeof mailboxCall>[number];
  readonly isNewest: boolean;
}

function Letter({ heading: { id, to, subject, sentAt }, isNewest }: LetterProps): ReactNode {
  const [open, setOpen] = useState(isNewest);
  return (
    <details
      className={styles.letter}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <b>{subject}</b>{' '}
        <small>
          {to} · {new Date(sentAt).toTimeString().slice(0, 5)}
        </small>
      </summary>
      {open && <LetterBody id={id} />}
    </details>
  );
}

function LetterBody({ id }: { id: number }): ReactNode {
  const {
    value: letter,
    error,
    refresh,
  } = useAnswer(letterCall, { id }, asItIs, { revalidateOnFocus: false });
  if (!letter) return error ? <FailureDetails error={error} retry={refresh} /> : <Loading />;
  return (
    <div className={styles.body} lang={LOCALE_OF[letter.language]}>
      {letter.paragraphs.map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
      {letter.link && (
        <a className={styles.link} href={letter.link.address}>
          {letter.link.label}
        </a>
      )}
      {letter.files.map(({ name, address }) => (
        <a key={address} className={styles.file} href={address} download={name}>
          <Icon name="download" />
          {name}
        </a>
      ))}
    </div>
  );
}
