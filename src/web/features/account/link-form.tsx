import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { LINK_MINUTES } from '../../../contract/account.ts';
import { PAGES } from '../../../contract/pages.ts';
import { checkEmail } from '../../../contract/profile.ts';
import { useAccount } from '../../api/account.ts';
import { useSetup } from '../../api/setup.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { EmailField } from '../../ui/email-field.tsx';
import { NotFoundPage } from '../../ui/placeholder.tsx';
import { AccountForm, type Explain } from './account-form.tsx';
import { Gate } from './gate.tsx';

interface LinkFormProps {
  readonly title: string;
  readonly lead: string;
  readonly send: (email: string) => Promise<unknown>;
  /** Those that come before the address. */
  readonly fields?: (explain: Explain) => ReactNode;
  readonly otherWay: ReactNode;
}

/** Asks for an address and has the link sent there. It moves on when the link is used in any tab. */
export function LinkForm({ title, lead, send, fields, otherWay }: LinkFormProps): ReactNode {
  const { t } = useTranslation();
  const { hasAccounts, hasMailbox } = useSetup();
  const account = useAccount();
  const [email, setEmail] = useState('');
  const [sentTo, setSentTo] = useState<string>();
  if (!hasAccounts) return <NotFoundPage />;
  if (account) return <Redirect to={PAGES.account} replace />;

  if (sentTo) {
    return (
      <Gate title={t('account.check-mail')}>
        <Callout tone="success">
          {t('account.sent', { email: sentTo, minutes: LINK_MINUTES })}
        </Callout>
        {hasMailbox && (
          <ButtonLink to={PAGES.mailbox} look="primary">
            {t('mailbox.title')}
          </ButtonLink>
        )}
        <Button look="plain" onClick={() => setSentTo(undefined)}>
          {t('account.again')}
        </Button>
      </Gate>
    );
  }
  return (
    <Gate title={title}>
      <p>{lead}</p>
      <AccountForm
        action={t('account.send-link')}
        send={() => send(email).then(() => setSentTo(email.trim()))}
      >
        {(explain) => (
          <>
            {fields?.(explain)}
            <EmailField value={email} problem={explain(checkEmail(email))} onChange={setEmail} />
          </>
        )}
      </AccountForm>
      <p>{otherWay}</p>
    </Gate>
  );
}
