import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocationProperty } from 'wouter/use-browser-location';
import { askLinkCall, signInCall } from '../../../contract/staff/access.ts';
import { inLanguage } from '../../i18n/address.ts';
import { Form, type Submitted } from '../../staff/form.tsx';
import { Card, Page } from '../../staff/page.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { TextField } from '../../ui/field.tsx';

/** A link is spent by a press of the button, which a mail scanner that opens the page never makes. */
export function SignInScreen(): ReactNode {
  const { t } = useTranslation();
  const key = useLocationProperty(() => location.hash.slice(1));

  async function signIn(): Promise<void> {
    await callStaff(signInCall, { key });
    location.replace(inLanguage('/staff'));
  }

  async function askForLink({ field }: Submitted): Promise<string> {
    await callStaff(askLinkCall, { email: field('email') });
    return t('staff.sign-in.sent');
  }

  return (
    <Page title={t('staff.title')} width="narrow">
      {key && (
        <Card title={t('staff.sign-in.title')}>
          <Form key={key} action={t('staff.sign-in.action')} submit={signIn}>
            <p>{t('staff.sign-in.about')}</p>
          </Form>
        </Card>
      )}
      <Card title={t('staff.sign-in.ask-title')}>
        <Form action={t('staff.sign-in.ask')} look={key ? 'plain' : 'primary'} submit={askForLink}>
          <p>{t('staff.sign-in.ask-about')}</p>
          <TextField
            label={t('form.email')}
            name="email"
            type="email"
            autoComplete="email"
            required
          />
        </Form>
      </Card>
    </Page>
  );
}
