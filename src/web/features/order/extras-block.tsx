import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { removeOfferCall } from '../../../contract/offers.ts';
import { call } from '../../api/call.ts';
import { useSetup } from '../../api/setup.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { useSending } from '../../ui/use-sending.ts';
import styles from './blocks.module.css';
import type { OrderProps } from './order.ts';
import { ticketName } from './ticket-name.ts';

interface Props extends OrderProps {
  readonly changeable: boolean;
  readonly onAdd: () => void;
}

/** The extras in the order, and the way to more. */
export function ExtrasBlock({ order, refresh, changeable, onAdd }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { offersTitle, offersButton } = useSetup();
  const lang = useLanguage();
  const [, send] = useSending();
  const { hash, tickets, extras } = order;
  const offered = changeable ? [...new Set(order.offers.map(({ name }) => name))] : [];
  if (extras.length === 0 && offered.length === 0) return null;

  const remove = (id: number): void =>
    send(() => call(removeOfferCall, { hash, lang, id }).finally(refresh));

  return (
    <section className={styles.block}>
      <h2>{offersTitle ?? t('offers.title')}</h2>
      {extras.length === 0 ? (
        <small>{offered.join(' · ')}</small>
      ) : (
        <ul>
          {extras.map(({ id, ticketId, name, price, removable }) => (
            <li key={id} className={styles.line}>
              <span>
                {name}{' '}
                <small>
                  {ticketName(
                    t,
                    tickets.find((ticket) => ticket.id === ticketId)!,
                    tickets,
                  )}
                </small>
              </span>
              <b>{money(price)}</b>
              {removable && changeable && (
                <IconButton
                  icon="close"
                  label={t('offers.remove', { name })}
                  onClick={() => remove(id)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {offered.length > 0 && (
        <Button look="plain" onClick={onAdd}>
          <Icon name="plus" />
          {offersButton ?? t('offers.choose')}
        </Button>
      )}
    </section>
  );
}
