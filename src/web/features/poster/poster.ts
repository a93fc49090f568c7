import { dayNumberOf } from '../../../contract/days.ts';
import { fold } from '../../../contract/fold.ts';
import type { Money } from '../../../contract/money.ts';
import { eventPath } from '../../../contract/pages.ts';
import {
  NO_TIME,
  PRODUCT_KIND,
  SOON_ON_SALE,
  type Poster as Wire,
} from '../../../contract/poster.ts';

export interface Poster {
  readonly menus: readonly Menu[];
}

export interface Menu {
  readonly id: string;
  readonly name: string;
  readonly heading: string;
  readonly columns: number;
  readonly batch: number;
  readonly filtersByDate: boolean;
  readonly sections: readonly Section[];
}

export interface Section {
  readonly id: string;
  readonly name: string;
  readonly heading: string;
  readonly events: readonly PosterEvent[];
  /** Those that its events have, if its menu filters by tags. */
  readonly tags: readonly { readonly id: string; readonly name: string }[];
  readonly look: CardLook;
}

/** Lengths are in characters, and 0 hides the text. */
export interface CardLook {
  readonly titleLength: number;
  readonly addressLength: number;
  readonly summaryLength: number;
  readonly showsImages: boolean;
  readonly showsTimes: boolean;
  readonly showsComposition: boolean;
  readonly showsMarkup: boolean;
}

export type TicketsLeft = number | 'soon';

export interface PosterEvent {
  readonly hash: string;
  readonly path: string;
  readonly title: string;
  readonly summary: string;
  readonly infoAddress: string | null;
  readonly image: string | undefined;
  readonly venue: { readonly name: string; readonly address: string; readonly map: string | null };
  readonly age: number;
  readonly takesYouthCard: boolean;
  readonly hasSignLanguage: boolean;
  readonly lowestPrice: Money | null;
  readonly ticketsLeft: TicketsLeft;
  readonly showsCount: boolean;
  readonly showsCountByDay: boolean;
  readonly tags: readonly string[];
  /** Soonest first, and never empty. */
  readonly showings: readonly PosterShowing[];
  readonly composition: readonly Part[];
  /** Its words, folded once for every search. */
  readonly words: string;
}

export interface PosterShowing {
  readonly day: string;
  /** `yyyymmdd`, which sorts. */
  readonly dayNumber: number;
  readonly time: string;
  readonly allDay: boolean;
  readonly ticketsLeft: TicketsLeft;
}

export interface Part {
  readonly title: string;
  readonly venue: string;
  readonly day: string | null;
  readonly time: string | null;
  readonly path: string | null;
}

export const isInStock = (left: TicketsLeft): left is number => left !== 'soon' && left > 0;

const toTicketsLeft = (count: number): TicketsLeft => (count === SOON_ON_SALE ? 'soon' : count);

function byEvent<Row extends { event_id: number }>(rows: readonly Row[]): (id: number) => Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    if (!groups.has(row.event_id)) groups.set(row.event_id, []);
    groups.get(row.event_id)!.push(row);
  }
  return (id) => groups.get(id) ?? [];
}

export function toPoster(wire: Wire): Poster {
  const listed = new Map(wire.main_menu.map((item) => [item.mainmenu_id, [] as PosterEvent[]]));
  const alsoIn = byEvent(wire.sub_menu);
  const toEvent = eventReader(wire);
  for (const action of wire.action) {
    const event = toEvent(action);
    for (const { mainmenu_id } of [action, ...alsoIn(action.event_id)]) {
      listed.get(mainmenu_id)!.push(event);
    }
  }
  return { menus: wire.kind_menu.map((kind) => toMenu(wire, kind, listed)) };
}

const soonestFirst = ({ showings: [a] }: PosterEvent, { showings: [b] }: PosterEvent): number =>
  a.dayNumber - b.dayNumber || a.time.localeCompare(b.time);

function toMenu(
  { setup, main_menu, list_tags }: Wire,
  kind: Wire['kind_menu'][number],
  listed: ReadonlyMap<string, PosterEvent[]>,
): Menu {
  const cards = kind.product_kind === PRODUCT_KIND.subscriptions ? 'subscription' : 'tickets';
  const columns = kind.menucolumncount ?? setup[`${cards}_col`];

  function toSection(item: Wire['main_menu'][number]): Section {
    const events = listed.get(item.mainmenu_id)!;
    if (kind.product_kind === PRODUCT_KIND.concerts) events.sort(soonestFirst);
    const offered = new Set(kind.showattribute ? events.flatMap(({ tags }) => tags) : []);
    return {
      id: item.mainmenu_id,
      name: item.mainmenu,
      heading: item.title_h2,
      events,
      tags: list_tags
        .filter(({ attr_id }) => offered.has(attr_id))
        .map(({ attr_id, attrname }) => ({ id: attr_id, name: attrname })),
      look: {
        titleLength: setup[`${cards}_action`] || Infinity,
        addressLength: setup[`${cards}_address`],
        summaryLength: setup[`${cards}_description`],
        showsImages: setup[`${cards}_image`] === 1 && item.showimage === 1,
        showsTimes: !(setup.menu_first_notimes === 1 && kind.menukindsortnum === 0),
        showsComposition: columns === 1,
        showsMarkup: setup.description_escaping_tags === 0,
      },
    };
  }

  return {
    id: kind.menukind_id,
    name: kind.menukindname,
    heading: kind.title_h1,
    columns,
    batch: kind.menurowcount,
    filtersByDate: kind.showfiltercalendar === 1,
    sections: main_menu.filter((item) => item.menukind_id === kind.menukind_id).map(toSection),
  };
}

function eventReader(wire: Wire): (action: Wire['action'][number]) => PosterEvent {
  const calendarOf = byEvent(wire.calendar);
  const tagsOf = byEvent(wire.event_tags);
  const partsOf = byEvent(wire.composition);
  const venues = new Map(
    wire.venues.map(({ seatroot_id, seatroot, address, urlyandexmap }) => [
      seatroot_id,
      { name: seatroot, address, map: urlyandexmap },
    ]),
  );

  return ({ event_id: id, ...action }) => {
    const venue = venues.get(action.seatroot_id)!;
    const composition = partsOf(id).map((part) => ({
      title: part.eventstr,
      venue: part.seatroot,
      day: part.eventstr_day,
      time: part.eventstr_time,
      path: part.url,
    }));
    const withoutTags = action.descript.replaceAll(/<\/?[a-z][^<>]*>/gi, ' ');
    const texts = [action.event, withoutTags, venue.name, ...composition.map(({ title }) => title)];
    return {
      hash: action.hash_id,
      path: eventPath({ hash: action.hash_id, seated: action.useseatsvg === 1 }),
      title: action.event,
      summary: action.descript,
      infoAddress: action.descript_url,
      image: action.image_url ?? undefined,
      venue,
      age: action.age_from,
      takesYouthCard: action.usepushkarta === 1,
      hasSignLanguage: action.signlang === 1,
      lowestPrice: action.minprice,
      ticketsLeft: toTicketsLeft(action.totalticketcount),
      showsCount: action.showticketcount === 1,
      showsCountByDay: action.showquant === 1,
      tags: tagsOf(id).flatMap(({ attr_id }) => attr_id.split(',')),
      showings: calendarOf(id).map(({ eventday, eventtime, ticketcount }) => ({
        day: eventday,
        dayNumber: dayNumberOf(eventday),
        time: eventtime,
        allDay: eventtime === NO_TIME,
        ticketsLeft: toTicketsLeft(ticketcount),
      })),
      composition,
      words: fold(texts.join(' ')),
    };
  };
}
