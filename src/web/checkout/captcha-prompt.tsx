import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRImmutable from 'swr/immutable';
import {
  CAPTCHA_MAX_LENGTH,
  captchaCall,
  captchaCheckCall,
  captchaLetterCall,
  type CaptchaProof,
} from '../../contract/captcha.ts';
import { checkEmail } from '../../contract/profile.ts';
import { call } from '../api/call.ts';
import { useSetup } from '../api/setup.ts';
import { useLanguage } from '../i18n/language.ts';
import { EmailField } from '../ui/email-field.tsx';
import { TextField } from '../ui/field.tsx';
import { describeFailure } from '../ui/notices.ts';
import { useSending } from '../ui/use-sending.ts';
import styles from './prompt.module.css';
import { Prompt } from './prompt.tsx';
import { useBuyerDraft } from './use-buyer-draft.ts';

interface Props {
  /** Called with a solved code, or with nothing if the buyer gives up. */
  readonly onDone: (proof?: CaptchaProof) => void;
}

export function CaptchaPrompt({ onDone }: Props): ReactNode {
  const [byMail, setByMail] = useState(false);
  if (byMail) return <MailedCode onDone={onDone} />;
  return <PicturedCode onDone={onDone} onAskForMail={() => setByMail(true)} />;
}

function PicturedCode({ onDone, onAskForMail }: Props & { onAskForMail: () => void }): ReactNode {
  const { t } = useTranslation();
  const { mail } = useSetup().captcha;
  const [wasWrong, setWrong] = useState(false);
  // A key of its own, as no picture may be shown twice.
  const key = [captchaCall.path, useId()];
  const { data: picture, error, mutate } = useSWRImmutable(key, () => call(captchaCall, {}));

  function showAnother(afterWrong: boolean): void {
    setWrong(afterWrong);
    void mutate();
  }

  return (
    <CodeForm
      sid={picture?.sid}
      label={t('captcha.code')}
      problem={error ? describeFailure(error).text : wasWrong ? t('captcha.wrong') : undefined}
      onWrong={() => showAnother(true)}
      onDone={onDone}
      source={
        <img
          className={styles.picture}
          src={picture && `data:image/svg+xml,${encodeURIComponent(picture.code)}`}
          alt={t('captcha.picture')}
          width={264}
          height={88}
        />
      }
    >
      <button type="button" className={styles.another} onClick={() => showAnother(false)}>
        {t('captcha.another')}
      </button>
      {mail && (
        <button type="button" className={styles.another} onClick={onAskForMail}>
          {t('captcha.by-mail')}
        </button>
      )}
    </CodeForm>
  );
}

function MailedCode({ onDone }: Props): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [draft] = useBuyerDraft();
  const [email, setEmail] = useState(draft.email);
  const [problem, setProblem] = useState<string>();
  const [sid, setSid] = useState<string>();
  const [wasWrong, setWrong] = useState(false);
  const [busy, send] = useSending();

  function askForLetter(): void {
    const fault = checkEmail(email);
    setProblem(fault && t(`form.${fault}`));
    if (!fault) send(async () => setSid((await call(captchaLetterCall, { lang, email })).sid));
  }

  function startAgain(): void {
    setSid(undefined);
    setWrong(true);
  }

  if (sid) {
    const label = t('captcha.mailed-code', { email });
    return <CodeForm sid={sid} label={label} onWrong={startAgain} onDone={onDone} />;
  }
  return (
    <Prompt
      title={t('captcha.by-mail')}
      confirmLabel={t('captcha.mail-code')}
      busy={busy}
      onConfirm={askForLetter}
      onCancel={() => onDone()}
    >
      {wasWrong && <p role="alert">{t('captcha.wrong-mailed')}</p>}
      <EmailField value={email} problem={problem} onChange={setEmail} />
    </Prompt>
  );
}

interface CodeFormProps extends Props {
  /** Undefined until there is a code to enter. */
  readonly sid: string | undefined;
  readonly label: string;
  readonly problem?: string;
  /** Stands above the field, as `children` stand below it. */
  readonly source?: ReactNode;
  readonly children?: ReactNode;
  /** The code is used up. */
  readonly onWrong: () => void;
}

function CodeForm(props: CodeFormProps): ReactNode {
  const { sid, label, problem, source, children, onWrong, onDone } = props;
  const { t } = useTranslation();
  const [typed, setTyped] = useState<{ sid?: string; code: string }>();
  const [busy, send] = useSending();
  // What was typed for one code is no use for the next.
  const entry = typed?.sid === sid ? typed : undefined;
  const code = entry?.code ?? '';

  function check(): void {
    if (!sid || code.trim() === '') return setTyped({ sid, code: '' });
    send(async () => {
      const { valid } = await call(captchaCheckCall, { code, sid });
      if (valid) onDone({ captchaSid: sid, captchaText: code, recaptchaSkip: 1 });
      else onWrong();
    });
  }

  return (
    <Prompt
      title={t('captcha.title')}
      confirmLabel={t('captcha.send')}
      busy={busy}
      onConfirm={check}
      onCancel={() => onDone()}
    >
      {source}
      <TextField
        label={label}
        inputMode="numeric"
        autoComplete="off"
        maxLength={CAPTCHA_MAX_LENGTH}
        value={code}
        problem={sid && entry?.code === '' ? t('form.required-field') : problem}
        onChange={({ target }) => setTyped({ sid, code: target.value })}
      />
      {children}
    </Prompt>
  );
}
