import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRImmutable from 'swr/immutable';
import {
  CAPTCHA_MAX_LENGTH,
  captchaCall,
  captchaCheckCall,
  type CaptchaProof,
} from '../../contract/captcha.ts';
import { call } from '../api/call.ts';
import { TextField } from '../ui/field.tsx';
import { describeFailure } from '../ui/notices.ts';
import styles from './prompt.module.css';
import { Prompt } from './prompt.tsx';

/** Calls back with a solved picture, or with nothing if the buyer gives up. */
export function CaptchaPrompt({ onDone }: { onDone: (proof?: CaptchaProof) => void }): ReactNode {
  const { t } = useTranslation();
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  // A key of its own, as no picture may be shown twice.
  const key = [captchaCall.path, useId()];
  const { data: picture, error, mutate } = useSWRImmutable(key, () => call(captchaCall, {}));

  function showAnother(reason?: string): void {
    setCode('');
    setProblem(reason);
    void mutate();
  }

  async function check(): Promise<void> {
    if (!picture) return showAnother();
    if (code.trim() === '') return setProblem(t('form.required-field'));
    setBusy(true);
    try {
      const { valid } = await call(captchaCheckCall, { code, sid: picture.sid });
      if (valid) onDone({ captchaSid: picture.sid, captchaText: code, recaptchaSkip: 1 });
      else showAnother(t('captcha.wrong'));
    } catch (failure) {
      setProblem(describeFailure(failure).text);
    }
    setBusy(false);
  }

  return (
    <Prompt
      title={t('captcha.title')}
      confirmLabel={t('captcha.send')}
      busy={busy}
      onConfirm={() => void check()}
      onCancel={() => onDone()}
    >
      <img
        className={styles.picture}
        src={picture && `data:image/svg+xml,${encodeURIComponent(picture.code)}`}
        alt={t('captcha.picture')}
        width={264}
        height={88}
      />
      <TextField
        label={t('captcha.code')}
        inputMode="numeric"
        autoComplete="off"
        maxLength={CAPTCHA_MAX_LENGTH}
        value={code}
        problem={error ? describeFailure(error).text : problem}
        onChange={({ target }) => setCode(target.value)}
      />
      <button type="button" className={styles.another} onClick={() => showAnother()}>
        {t('captcha.another')}
      </button>
    </Prompt>
  );
}
