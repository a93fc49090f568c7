import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sumOf } from '../../../contract/money.ts';
import { addOffersCall } from '../../../contract/offers.ts';
import { call } from '../../api/call.ts';
import { useSetup } from '../../api/setup.ts';
import { whenOf } from '../../checkout/when.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox } from '../../ui/field.tsx';
import { Sum } from '../../ui/sum.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { useSending } from '../../ui/use-sending.ts';
import styles from './offers.module.css';
import type { Offer, OrderProps } from './order.ts';
import { ticketName } from './ticket-name.ts';

export function OffersSidebar({
  order,
  refresh,
  onClose,
}: OrderProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { offersTitle } = useSetup();
  const lang = useLanguage();
  const [busy, send] = useSending();
  const [chosenIds, setChosenIds] = useState<readonly string[]>([]);
  const { hash, offers, tickets } = order;
  const chosen = offers.filter(({ id }) => chosenIds.includes(id));
  const kinds = [...new Set(offers.map(({ kind }) => kind))];

  const toggle = ({ id }: Offer): void =>
    setChosenIds((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));

  async function add(): Promise<void> {
    const data = chosen.map(({ request }) => request);
    await call(addOffersCall, { hash, lang, data }).finally(refresh);
    onClose();
  }

  function kindOf(kind: string): ReactNode {
    const alike = offers.filter((offer) => offer.kind === kind);
    const [{ name, description, price, limit }] = alike;
    const isFull = chosen.filter((offer) => offer.kind === kind).length >= limit;
    return (
      <fieldset key={kind}>
        <legend>
          <b>{name}</b> <b>{formats.money(price)}</b>
        </legend>
        {description && <small>{description}</small>}
        {alike.map((offer) => {
          const ticket = tickets.find(({ id }) => id === offer.ticketId)!;
          const { occasion } = ticket;
          const showing =
            order.groups.length > 1 ? ` · ${occasion.title}, ${whenOf(formats, occasion)}` : '';
          return (
            <Checkbox
              key={offer.id}
              label={ticketName(t, ticket, tickets) + showing}
              checked={chosen.includes(offer)}
              disabled={isFull && !chosen.includes(offer)}
              onChange={() => toggle(offer)}
            />
          );
        })}
      </fieldset>
    );
  }

  return (
    <div className={styles.sidebar}>
      <Dialog title={offersTitle ?? t('offers.title')} onClose={onClose}>
        <div className={styles.kinds}>{kinds.map(kindOf)}</div>
        <div className={styles.footer}>
          <Sum label={t('offers.chosen')} total={sumOf(chosen.map(({ price }) => price))} fee={0} />
          <Button busy={busy} disabled={chosen.length === 0 && !busy} onClick={() => send(add)}>
            {t('offers.add')}
          </Button>
        </div>
      </Dialog>
    </div>
  );
}
