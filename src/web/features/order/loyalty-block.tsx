import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addDiscountCall,
  BONUS,
  cancelDiscountCall,
  normalPromoCode,
  PROMO_LENGTH,
} from '../../../contract/discount.ts';
import { refreshAccount } from '../../api/account.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { useSetup } from '../../api/setup.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { useSending } from '../../ui/use-sending.ts';
import styles from './blocks.module.css';
import type { OrderProps } from './order.ts';

export function LoyaltyBlock({ order, refresh }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { hasAccounts } = useSetup();
  const { takesPromoCodes } = order.loyalty;
  const takesBonuses = order.loyalty.takesBonuses && hasAccounts;
  if (!takesPromoCodes && !takesBonuses) return null;
  const refreshBoth = (): Promise<unknown> => Promise.all([refresh(), refreshAccount()]);
  return (
    <section className={styles.block}>
      <h2>{t('discount.title')}</h2>
      <div className={styles.columns}>
        {takesPromoCodes && <PromoCode order={order} refresh={refreshBoth} />}
        {takesBonuses && <Bonuses order={order} refresh={refreshBoth} />}
      </div>
    </section>
  );
}

function PromoCode({ order, refresh }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [busy, send] = useSending();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string>();
  const promoCode = normalPromoCode(typed);
  if (order.loyalty.promoCode) return <Applied kind="promo" order={order} refresh={refresh} />;

  async function apply(): Promise<void> {
    try {
      await call(addDiscountCall, { hash: order.hash, lang, promoCode }).finally(refresh);
      setTyped('');
    } catch (error) {
      if (!isRefusal(error, 'invalid-promo')) throw error;
      setRefused(promoCode);
    }
  }

  return (
    <form className={styles.entry} onSubmit={submitted(() => send(apply))}>
      <TextField
        label={t('discount.promo')}
        value={typed}
        maxLength={PROMO_LENGTH.max}
        autoComplete="off"
        spellCheck={false}
        problem={refused === promoCode ? t('discount.invalid-promo') : undefined}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" look="plain" busy={busy} disabled={promoCode.length < PROMO_LENGTH.min}>
        {t('discount.apply')}
      </Button>
    </form>
  );
}

function Bonuses({ order, refresh }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormats();
  const lang = useLanguage();
  const [busy, send] = useSending();
  const [typed, setTyped] = useState('');
  const { card, spent } = order.loyalty;
  if (spent > 0) return <Applied kind="bonuses" order={order} refresh={refresh} />;
  if (!card) return <small>{t('discount.sign-in')}</small>;

  const bonuses = /^\d+$/.test(typed.trim()) ? Number(typed) * BONUS : 0;
  const fits = bonuses > 0 && bonuses <= card.available;
  const apply = (): Promise<unknown> =>
    call(addDiscountCall, { hash: order.hash, lang, bonuses, cardCode: card.code }).finally(
      refresh,
    );

  return (
    <form className={styles.entry} onSubmit={submitted(() => send(apply))}>
      <TextField
        label={t('discount.spend', { number: number(card.available / BONUS) })}
        value={typed}
        inputMode="numeric"
        autoComplete="off"
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" look="plain" busy={busy} disabled={!fits}>
        {t('discount.use')}
      </Button>
      <small>
        {t(fits ? 'discount.left' : 'discount.balance', {
          number: number((card.balance - (fits ? bonuses : 0)) / BONUS),
        })}
      </small>
    </form>
  );
}

function Applied({ kind, order, refresh }: OrderProps & { kind: 'promo' | 'bonuses' }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const lang = useLanguage();
  const [, send] = useSending();
  const { promoCode, discount, spent } = order.loyalty;
  const cancel = (): Promise<unknown> =>
    call(cancelDiscountCall, { hash: order.hash, lang, only: kind }).finally(refresh);
  return (
    <div className={styles.applied}>
      <output>
        <b>{t(`discount.${kind}-applied`, { code: promoCode })}</b> −
        {money(kind === 'promo' ? discount : spent)}
      </output>
      <IconButton icon="close" label={t(`discount.${kind}-cancel`)} onClick={() => send(cancel)} />
    </div>
  );
}

const submitted =
  (work: () => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    work();
  };
