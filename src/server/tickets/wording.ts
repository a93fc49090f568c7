import type { TFunction } from 'i18next';
import { utcDateOf } from '../../contract/days.ts';
import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import { type Currency, type Money, moneyFormat } from '../../contract/money.ts';
import { NO_TIME } from '../../contract/poster.ts';
import { type DayAndTime } from '../catalog/venue-time.ts';
import { fromJson } from '../database/columns.ts';
import { messagesIn } from '../language/messages.ts';
import { inLanguage, type Text } from '../language/text.ts';
import type { Ticket } from '../orders/order.ts';
import type { TicketLabels } from '../orders/price-tickets.ts';

/** How letters and ticket files put things, in one language. */
export interface Wording {
  readonly t: TFunction;
  readonly say: (text: Text) => string;
  readonly money: (amount: Money) => string;
  /** The day on the venue's clock, and the time unless the showing lasts all day. */
  readonly when: (showing: DayAndTime) => string;
  /** "Stalls, row 3, seat 12", or the category of a ticket that has no place. */
  readonly place: (ticket: Ticket) => string;
}

/** An `Intl` format is slow to make, and these are used inside transactions. */
const made = new Map<string, Wording>();

export function wordingIn(language: Language, currency: Currency): Wording {
  const key = `${language} ${currency}`;
  if (!made.has(key)) made.set(key, makeWording(language, currency));
  return made.get(key)!;
}

function makeWording(language: Language, currency: Currency): Wording {
  const t = messagesIn(language);
  const say = (text: Text): string => inLanguage(text, language);
  const days = new Intl.DateTimeFormat(LOCALE_OF[language], { dateStyle: 'full', timeZone: 'UTC' });
  return {
    t,
    say,
    money: moneyFormat(LOCALE_OF[language], currency),
    when: ({ day, time }) => days.format(utcDateOf(day)) + (time === NO_TIME ? '' : ` · ${time}`),
    place(ticket) {
      const { sector, row, seat, category } = fromJson<TicketLabels>(ticket.labels);
      return [
        say(sector) || say(category),
        row && t('place.row-named', { row }),
        seat && t('place.seat-named', { seat }),
      ]
        .filter(Boolean)
        .join(t('place.separator'));
    },
  };
}
