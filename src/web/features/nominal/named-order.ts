import useSWR from 'swr';
import type { AnswerOf } from '../../../contract/call.ts';
import type { CaptchaProof } from '../../../contract/captcha.ts';
import type { Money } from '../../../contract/money.ts';
import type {
  HolderChoices,
  HolderNeeds,
  TicketHolder,
} from '../../../contract/nominal-visitor.ts';
import { confirmNominalCall, NEED_AGE, orderDataCall } from '../../../contract/nominal.ts';
import { ORDER_STATUS_ID } from '../../../contract/order.ts';
import type { PlaceLabels } from '../../../../scheme-engine/model/index.ts';
import { call } from '../../api/call.ts';
import { consentsToWire } from '../../checkout/consent-list.tsx';
import { type Consent, toConsent } from '../../checkout/event.ts';
import { currentLanguage, useLanguage } from '../../i18n/language.ts';

/** An order, as far as its named tickets go. */
export interface NamedOrder {
  readonly hash: string;
  /** Neither confirmed nor cancelled when it was read. */
  readonly isOpen: boolean;
  /** By this device's clock. */
  readonly deadline: number;
  readonly total: Money;
  readonly tickets: readonly NamedTicket[];
  readonly choices: HolderChoices;
  readonly notice: string;
  readonly consents: readonly Consent[];
  readonly consentsGiven: readonly number[];
}

export interface NamedTicket {
  readonly id: number;
  readonly event: { readonly hash: string; readonly title: string };
  readonly day: string;
  readonly time: string;
  readonly place: PlaceLabels;
  readonly category: string;
  readonly type: string;
  readonly cost: Money;
  readonly needs: HolderNeeds;
}

const AGES = {
  [NEED_AGE.none]: undefined,
  [NEED_AGE.years]: 'years',
  [NEED_AGE['birth-date']]: 'birth-date',
} as const;

function toNamedOrder(hash: string, answer: AnswerOf<typeof orderDataCall>): NamedOrder {
  const [first] = answer.data;
  return {
    hash,
    isOpen: first.demandstatusid === ORDER_STATUS_ID.unpaid,
    deadline: Date.now() + first.reservetime * 1000,
    total: answer.demsumma,
    tickets: answer.data.map((row) => ({
      id: row.id,
      event: { hash: row.hash_id, title: row.action },
      day: row.day,
      time: row.time,
      place: { sector: row.sector, row: row.row, seat: row.seat },
      category: row.category,
      type: row.clientcategory,
      cost: row.summa,
      needs: {
        middleName: row.needmiddlename === 1,
        age: AGES[row.needage],
        document: row.needdocument === 1,
        country: row.needcountry === 1,
        region: row.needregion === 1,
      },
    })),
    choices: {
      today: answer.today,
      cardHolder: answer.cardHolder,
      homeCountry: first.country_id,
      countries: answer.countries,
      regions: answer.regions.map((region) => ({ ...region, country: region.country_id })),
      documentTypes: answer.docTypes.map((type) => ({ ...type, country: type.country_id })),
    },
    notice: answer.text,
    consents: answer.checkboxList.map(toConsent),
    consentsGiven: answer.checkboxList.filter(({ filled }) => filled).map(({ id }) => id),
  };
}

export interface NamedOrderReading {
  readonly order: NamedOrder | undefined;
  readonly error: unknown;
  readonly retry: () => unknown;
}

export function useNamedOrder(hash: string): NamedOrderReading {
  const lang = useLanguage();
  const { data, error, mutate } = useSWR(
    [orderDataCall.path, hash, lang],
    async () => toNamedOrder(hash, await call(orderDataCall, { hash, lang })),
    { keepPreviousData: true },
  );
  return { order: data, error, retry: mutate };
}

/** `holders` are in the order of the tickets. Resolves to the order's hash. */
export async function sendNames(
  order: NamedOrder,
  holders: readonly TicketHolder[],
  consents: readonly number[],
  proof: CaptchaProof,
): Promise<string> {
  const column = <Name extends keyof TicketHolder>(name: Name): TicketHolder[Name][] =>
    holders.map((holder) => holder[name]);
  const { hash } = await call(confirmNominalCall, {
    hash: order.hash,
    lang: currentLanguage(),
    id: order.tickets.map(({ id }) => id),
    surname: column('surname'),
    name: column('name'),
    middleName: column('middleName'),
    age: column('age'),
    date: column('birthDate'),
    countryId: column('country'),
    regionId: column('region'),
    docTypeId: column('documentType'),
    docNum: column('documentNumber'),
    checkboxList: consentsToWire(order.consents, consents),
    ...proof,
  });
  return hash;
}
