import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { loginCall } from '../../../contract/account.ts';
import { PAGES } from '../../../contract/pages.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { LinkForm } from './link-form.tsx';

export default function SignInScreen(): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  return (
    <LinkForm
      title={t('account.sign-in')}
      lead={t('account.sign-in-lead')}
      send={(email) => call(loginCall, { lang, email })}
      otherWay={<Link to={PAGES.register}>{t('account.register')}</Link>}
    />
  );
}
