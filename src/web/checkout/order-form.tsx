import { useAtom, useSetAtom } from 'jotai';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshAccount, useAccount } from '../api/account.ts';
import type { Refusal } from '../api/call-error.ts';
import { useSetup } from '../api/setup.ts';
import { checkOut } from '../cart/cart-actions.ts';
import { type CartLine, cartOpenAtom, totalsOf } from '../cart/cart.ts';
import { ticketCount } from '../i18n/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Sum } from '../ui/sum.tsx';
import { useFormats } from '../ui/use-formats.ts';
import { useValidation } from '../ui/use-validation.ts';
import { buyerOf, checkDraft, type FormRules } from './buyer-draft.ts';
import { BuyerFields } from './buyer-fields.tsx';
import styles from './checkout.module.css';
import { ConsentList, consentsToWire } from './consent-list.tsx';
import type { EventDetails } from './event.ts';
import { Prompt } from './prompt.tsx';
import { type OrderDraft, sendOrder } from './send-order.ts';
import { sessionAtom } from './session-atom.ts';
import { useBuyerDraft } from './use-buyer-draft.ts';
import { useCaptcha } from './use-captcha.tsx';
import { useSubmission } from './use-submission.ts';
import { whenOf } from './when.ts';

interface Props {
  readonly events: readonly EventDetails[];
  readonly lines: readonly CartLine[];
  readonly youthCard: boolean;
  readonly subscriptionId: number | undefined;
  readonly beforeSubmit: () => boolean;
  readonly explain: (refusal: Refusal) => boolean;
  readonly children?: ReactNode;
}

const consentsAtom = sessionAtom<readonly number[]>('parterre.consents', []);

export function OrderForm(props: Props): ReactNode {
  const { events, lines, youthCard, subscriptionId, beforeSubmit, explain, children } = props;
  const { t } = useTranslation();
  const formats = useFormats();
  const { asksName, asksPhone, phoneInput } = useSetup();
  const account = useAccount();
  const [draft, changeDraft] = useBuyerDraft();
  const [given, setGiven] = useAtom(consentsAtom);
  const setCartOpen = useSetAtom(cartOpenAtom);
  const [isConfirming, setConfirming] = useState(false);
  const { wasTried, validate } = useValidation();
  const { busy, run } = useSubmission();
  const captcha = useCaptcha();

  const [{ consents }] = events;
  const rules: FormRules = {
    youthCard,
    asksName,
    asksPhone,
    phoneInput,
    repeatsEmail: events.some((event) => event.repeatsEmail),
    hasParking: events.some((event) => event.hasParking),
  };
  const problems = wasTried ? checkDraft(draft, rules) : {};
  const bySubscription = subscriptionId !== undefined;
  const totals = { ...totalsOf(lines), ...(bySubscription && { total: 0, fee: 0 }) };

  function submit(event: FormEvent<HTMLFormElement>): void {
    if (!validate(event) || busy || !beforeSubmit()) return;
    if (bySubscription) setConfirming(true);
    else placeOrder();
  }

  function placeOrder(): void {
    setConfirming(false);
    const order: OrderDraft = {
      lines,
      buyer: buyerOf(draft, rules),
      consents: consentsToWire(consents, given),
      youthCard,
      account,
      subscriptionId,
      total: totals.total,
    };
    run(async () => {
      const hash = await captcha.guard((proof) => checkOut(lines, () => sendOrder(order, proof)));
      if (!hash) return undefined;
      setCartOpen(false);
      // Each order is consented to anew.
      setGiven([]);
      if (bySubscription) void refreshAccount();
      const needsNames = events.some((event) => event.hasNamedTickets);
      return needsNames ? `/nominal-tickets/${hash}` : `/order/${hash}`;
    }, explain);
  }

  const [{ event, showing }] = lines;
  const label = youthCard ? 'submit-youth' : totals.total === 0 ? 'submit-free' : 'submit';
  return (
    <>
      <form className={styles.form} noValidate aria-busy={busy} onSubmit={submit}>
        <div className={styles.body}>
          {children}
          <BuyerFields rules={rules} draft={draft} problems={problems} onChange={changeDraft} />
          <ConsentList
            consents={consents}
            given={given}
            showsProblems={wasTried && !busy}
            onChange={setGiven}
          />
        </div>
        <div className={styles.foot}>
          {Object.values(problems).some((problem) => problem.startsWith('required')) && (
            <p className={styles.problem} role="alert">
              {t('form.required-all')}
            </p>
          )}
          <Sum label={t('cart.total')} {...totals} />
          <Button type="submit" busy={busy}>
            {t(`cart.${label}`)}
          </Button>
        </div>
      </form>
      {captcha.prompt}
      {isConfirming && (
        <Prompt
          title={t('payment.subscription')}
          confirmLabel={t('payment.get-ticket')}
          onConfirm={placeOrder}
          onCancel={() => setConfirming(false)}
        >
          <p>
            {t('payment.confirm', {
              tickets: ticketCount(t, formats, totals.tickets),
              title: event.title,
              when: whenOf(formats, showing),
            })}
          </p>
        </Prompt>
      )}
    </>
  );
}
