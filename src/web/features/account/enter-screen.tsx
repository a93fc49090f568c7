import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { enterCall } from '../../../contract/account.ts';
import { PAGES } from '../../../contract/pages.ts';
import { acceptAccount } from '../../api/account.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useSending } from '../../ui/use-sending.ts';
import { Gate } from './gate.tsx';

/** The link is spent by a press, not by opening it: mail scanners open links too. */
export default function EnterScreen(): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [, goTo] = useLocation();
  const [expired, setExpired] = useState(false);
  const [busy, run] = useSending(t('account.error'));

  async function enter(): Promise<void> {
    try {
      await acceptAccount(await call(enterCall, { lang, key: location.hash.slice(1) }));
      goTo(PAGES.account, { replace: true });
    } catch (error) {
      if (!isRefusal(error, 'link-expired', 'bad-request')) throw error;
      setExpired(true);
    }
  }

  return (
    <Gate title={t('account.title')}>
      {expired ? (
        <>
          <Callout tone="danger">{t('account.expired')}</Callout>
          <ButtonLink to={PAGES['sign-in']} look="primary">
            {t('account.new-link')}
          </ButtonLink>
        </>
      ) : (
        <>
          <p>{t('account.enter-lead')}</p>
          <Button busy={busy} onClick={() => run(enter)}>
            {t('account.sign-in')}
          </Button>
        </>
      )}
    </Gate>
  );
}
