import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Redirect } from 'wouter';
import { type Profile, profileCall } from '../../../contract/account.ts';
import { eventPath, PAGES } from '../../../contract/pages.ts';
import {
  acceptAccount,
  type Account,
  refreshAccount,
  signOut,
  type Subscription,
  useAccountReading,
} from '../../api/account.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading } from '../../ui/placeholder.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { AccountForm } from './account-form.tsx';
import styles from './account.module.css';
import { OwnOrders } from './own-orders.tsx';
import { ProfileFields } from './profile-fields.tsx';

export default function AccountScreen(): ReactNode {
  const { account, error } = useAccountReading();
  if (account === null) return <Redirect to={PAGES['sign-in']} replace />;
  if (account) return <Overview key={account.email} account={account} />;
  return error ? <ErrorPage error={error} retry={refreshAccount} /> : <Loading />;
}

function Overview({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  usePageTitle(t('account.title'));
  return (
    <div className={styles.account}>
      <div className={styles.heading}>
        <div>
          <h1>{t('account.title')}</h1>
          <p>{account.email}</p>
        </div>
        <Button look="plain" onClick={signOut}>
          {t('account.sign-out')}
        </Button>
      </div>
      <dl className={styles.loyalty}>
        <dt>{t('account.bonuses')}</dt>
        <dd>{money(account.bonuses)}</dd>
        <dt>{t('account.card')}</dt>
        <dd>{account.cardCode}</dd>
      </dl>
      <div className={styles.lists}>
        <h2>{t('account.subscriptions')}</h2>
        <Subscriptions subscriptions={account.subscriptions} />
        <h2>{t('account.orders')}</h2>
        <OwnOrders email={account.email} />
      </div>
      <div className={styles.details}>
        <h2>{t('account.details')}</h2>
        <Details saved={account.profile} />
      </div>
    </div>
  );
}

function Subscriptions({ subscriptions }: { subscriptions: readonly Subscription[] }): ReactNode {
  const { t } = useTranslation();
  if (subscriptions.length === 0) return <p>{t('account.no-subscriptions')}</p>;
  return (
    <ul className={styles.rows}>
      {subscriptions.map(({ id, title, visitsLeft, events }) => (
        <li key={id}>
          <b>{title}</b>
          <Badge tone={visitsLeft > 0 ? 'success' : 'neutral'}>
            {t('account.visits', { count: visitsLeft })}
          </Badge>
          {visitsLeft > 0 &&
            events.map((event) => (
              <p key={event.hash}>
                <Link to={`${eventPath(event)}?sub=1`}>{event.title}</Link>
              </p>
            ))}
        </li>
      ))}
    </ul>
  );
}

function Details({ saved }: { saved: Profile }): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [profile, setProfile] = useState(saved);
  const [sent, setSent] = useState<Profile>();

  async function save(): Promise<void> {
    await acceptAccount(await call(profileCall, { lang, ...profile }));
    setSent(profile);
  }

  return (
    <AccountForm action={t('account.save')} send={save}>
      {(explain) => (
        <>
          <ProfileFields profile={profile} change={setProfile} explain={explain} />
          {sent === profile && <Callout tone="success">{t('account.saved')}</Callout>}
        </>
      )}
    </AccountForm>
  );
}
