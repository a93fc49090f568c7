import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnswerOf } from '../../../contract/call.ts';
import { BONUS } from '../../../contract/discount.ts';
import {
  customerCall,
  loadBonusesCall,
  loadSubscriptionCall,
  MAX_BONUSES_LOADED,
} from '../../../contract/staff/office.ts';
import { Form, ReasonField, type Submitted } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Awaiting, Card, Page } from '../../staff/page.tsx';
import { SearchForm } from '../../staff/search-form.tsx';
import { callStaff, useStaffAnswer } from '../../staff/staff-calls.ts';
import { Callout } from '../../ui/callout.tsx';
import { TextField } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useFormats } from '../../ui/use-formats.ts';

type Customer = AnswerOf<typeof customerCall> & { readonly email: string };

export default function CustomerScreen(): ReactNode {
  const { t } = useTranslation();
  const [email, setEmail] = useState('');
  const reading = useStaffAnswer(customerCall, email ? { email } : null);
  const customer = reading.value && { ...reading.value, email };
  return (
    <Page title={t('staff.section.customers')} lead={t('staff.customer.about')}>
      <SearchForm label={t('form.email')} type="email" required search={setEmail} />
      {email && !customer && <Awaiting reading={reading} />}
      {customer && (
        <Callout tone={customer.exists ? 'neutral' : 'caution'}>
          {t(customer.exists ? 'staff.customer.found' : 'staff.customer.new', { email })}
        </Callout>
      )}
      {customer && (
        <div key={email} className={page.columns}>
          <Bonuses {...customer} />
          <Subscriptions {...customer} />
        </div>
      )}
    </Page>
  );
}

function Bonuses({ email, bonuses }: Customer): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormats();

  async function load({ key, field }: Submitted): Promise<string> {
    const count = Number(field('count'));
    await callStaff(loadBonusesCall, { key, email, count, reason: field('reason') });
    return t('staff.customer.loaded');
  }

  return (
    <Card title={t('staff.customer.bonuses', { number: number(bonuses / BONUS) })}>
      <Form action={t('staff.customer.load-bonuses')} submit={load}>
        <TextField
          label={t('staff.customer.count')}
          name="count"
          type="number"
          min={1}
          max={MAX_BONUSES_LOADED}
          required
        />
        <ReasonField />
      </Form>
    </Card>
  );
}

function Subscriptions({ email, subscriptions, products }: Customer): ReactNode {
  const { t } = useTranslation();

  async function load({ key, field }: Submitted): Promise<string> {
    const productId = Number(field('product'));
    await callStaff(loadSubscriptionCall, { key, email, productId, reason: field('reason') });
    return t('staff.customer.loaded');
  }

  return (
    <Card title={t('staff.customer.subscriptions')}>
      <ul hidden={subscriptions.length === 0}>
        {subscriptions.map(({ id, title, visitsLeft }) => (
          <li key={id} className={page.item}>
            <b className={page.main}>{title}</b>
            {t('staff.customer.visits', { number: visitsLeft })}
          </li>
        ))}
      </ul>
      {products.length === 0 ? (
        <p className={page.soft}>{t('staff.customer.no-products')}</p>
      ) : (
        <Form action={t('staff.customer.load-subscription')} submit={load}>
          <SelectField label={t('staff.customer.product')} name="product">
            {products.map(({ id, title, visits }) => (
              <option key={id} value={id}>
                {title} · {t('staff.customer.visits', { number: visits })}
              </option>
            ))}
          </SelectField>
          <ReasonField />
        </Form>
      )}
    </Card>
  );
}
