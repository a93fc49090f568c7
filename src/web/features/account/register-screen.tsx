import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { NO_PROFILE, registerCall } from '../../../contract/account.ts';
import { PAGES } from '../../../contract/pages.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { LinkForm } from './link-form.tsx';
import { ProfileFields } from './profile-fields.tsx';

export default function RegisterScreen(): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [profile, setProfile] = useState(NO_PROFILE);
  return (
    <LinkForm
      title={t('account.register')}
      lead={t('account.register-lead')}
      send={(email) => call(registerCall, { lang, email, ...profile })}
      fields={(explain) => (
        <ProfileFields profile={profile} change={setProfile} explain={explain} />
      )}
      otherWay={<Link to={PAGES['sign-in']}>{t('account.have-one')}</Link>}
    />
  );
}
