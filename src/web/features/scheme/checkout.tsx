import { useAtom } from 'jotai';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { tidyBuyer } from '../../../contract/buyer.ts';
import { totalsOf } from '../../cart/cart.ts';
import { Button } from '../../ui/button.tsx';
import { tellOfLimit } from '../../ui/notices.ts';
import { Placeholder } from '../../ui/placeholder.tsx';
import { Sum } from '../../ui/sum.tsx';
import type { Booking } from './booking.ts';
import { checkDraft, consentsGiven, EMPTY_DRAFT } from './buyer-draft.ts';
import { BuyerForm } from './buyer-form.tsx';
import { CartLines } from './cart-lines.tsx';
import { HeldElsewhere } from './held-elsewhere.tsx';
import styles from './checkout.module.css';
import { useOrdering } from './place-order.ts';
import { sessionAtom } from './session-atom.ts';

const draftAtom = sessionAtom('parterre.buyer', EMPTY_DRAFT);

export function Checkout({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  const { event, showing, lines, paymentKind } = booking;
  const [draft, setDraft] = useAtom(draftAtom);
  const [submitted, setSubmitted] = useState(false);
  const { busy, placeOrder } = useOrdering();
  const problems = checkDraft(draft, event);

  function submit(form: HTMLFormElement): void {
    flushSync(() => setSubmitted(true));
    if (Object.keys(problems).length > 0) {
      return form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }
    if (booking.room < 0) return tellOfLimit();
    const given = consentsGiven(draft, event);
    void placeOrder({
      eventId: event.id,
      lines,
      buyer: tidyBuyer(draft),
      consents: event.consents.map(({ id }) => ({ id, checked: given.includes(id) })),
      paymentKind,
    });
  }

  if (lines.length === 0) {
    return (
      <div className={styles.scroll}>
        <HeldElsewhere showingId={showing?.id} />
        <Placeholder heading="h3" title={t('cart.empty')}>
          <p>{t('cart.empty-hint')}</p>
        </Placeholder>
      </div>
    );
  }

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(submission) => {
        submission.preventDefault();
        submit(submission.currentTarget);
      }}
    >
      <div className={styles.scroll}>
        <CartLines lines={lines} />
        <HeldElsewhere showingId={showing?.id} />
        <BuyerForm
          event={event}
          draft={draft}
          problems={submitted ? problems : {}}
          onChange={setDraft}
        />
      </div>
      <div className={styles.foot}>
        <Sum label={t('cart.total')} {...totalsOf(lines)} />
        <Button type="submit" busy={busy}>
          {t(paymentKind === 'youth-card' ? 'cart.submit-youth' : 'cart.submit')}
        </Button>
      </div>
    </form>
  );
}
