import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EMAIL_MAX_LENGTH, isEmail } from '../../../contract/buyer-email.ts';
import { findOrderCall } from '../../../contract/order.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { EmailField } from '../../ui/email-field.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { useSending } from '../../ui/use-sending.ts';
import styles from './narrow-page.module.css';

export default function FindOrderScreen(): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [busy, send] = useSending();
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const [sentTo, setSentTo] = useState<string>();
  const email = typed.trim();
  usePageTitle(t('order.find.title'));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (isEmail(email))
      send(() => call(findOrderCall, { email, lang }).then(() => setSentTo(email)));
  }

  return (
    <form className={styles.form} noValidate onSubmit={submit}>
      <h1>{t('order.find.title')}</h1>
      <p>{t('order.find.hint')}</p>
      <EmailField
        maxLength={EMAIL_MAX_LENGTH}
        value={typed}
        problem={tried && !isEmail(email) ? t('form.not-valid-email') : undefined}
        onChange={setTyped}
      />
      <Button type="submit" busy={busy}>
        {t('order.find.send')}
      </Button>
      {sentTo && <Callout tone="success">{t('order.find.sent', { email: sentTo })}</Callout>}
    </form>
  );
}
