import {
  array,
  boolean,
  defaulted,
  dynamic,
  enums,
  type Infer,
  object,
  optional,
  record,
  refine,
  string,
  type Struct,
} from 'superstruct';
import { LANGUAGES } from '../../../contract/languages.ts';
import { between, distinct, ImageKey, Key, keyIn, Link, Text } from './values.ts';

const Switch = optional(boolean());
const Columns = optional(between(1, 4));
const Length = optional(between(0, 10_000));

const Rule = refine(
  object({
    /** Its page is /rules/{key}. Old addresses lead to `purchase-terms` and `privacy-policy`. */
    key: optional(Key),
    title: Text,
    body: optional(Text),
    /** Instead of a body: where the rule is published. */
    url: optional(Link),
  }),
  'rule',
  ({ body, url }) => (body === undefined) !== (url === undefined) || 'needs a body or a url',
);

const Logo = object({ image: ImageKey, width: optional(between(16, 400)), url: optional(Link) });

/** One image, or one for each language. */
const Artwork = dynamic(
  (value) =>
    (typeof value === 'object' ? record(enums(LANGUAGES), ImageKey) : ImageKey) as Struct<unknown>,
) as Struct<Infer<typeof Text>, null>;

/** A tab of the poster. */
const Menu = object({
  key: Key,
  name: Text,
  /** For screen readers and search engines. The name when not given. */
  heading: optional(Text),
  /** Subscriptions have cards of their own, and concerts are listed by date. `tickets` when not given. */
  kind: optional(enums(['tickets', 'subscriptions', 'concerts'] as const)),
  columns: Columns,
  /** How many events are shown at a time. 100 when not given. */
  batch: optional(between(1, 100)),
  /** The filter by dates and the filter by tags. Both on when not given. */
  calendar: Switch,
  tags: Switch,
});

/** An item of a menu's strip. */
const Section = object({
  key: Key,
  menu: keyIn('shop', 'menus'),
  name: Text,
  heading: optional(Text),
  /** Lists every event of its menu. */
  all: Switch,
  images: Switch,
});

/** Lengths are in characters. 0 hides an address or a summary, and leaves a title whole. */
const CardLook = object({
  title: Length,
  address: Length,
  summary: Length,
  columns: Columns,
  images: Switch,
});

/** How the shop's pages look, and what its poster offers. */
export const storefrontShopFields = {
  rules: defaulted(array(Rule), []),
  logo: optional(Logo),
  footerLogo: optional(Logo),
  footerLinks: optional(array(object({ title: Text, url: Link }))),
  /** The two texts of the contacts page: how to reach the shop, and who runs it. */
  contacts: optional(Text),
  requisites: optional(Text),
  /** `<meta>` elements by name, such as `description`. */
  meta: optional(record(string(), Text)),

  // These are on when not given.
  header: Switch,
  footer: Switch,
  scrollTop: Switch,
  backLink: Switch,
  accounts: Switch,
  asksName: Switch,
  asksPhone: Switch,
  onlineReturns: Switch,
  youthCardBadges: Switch,
  /** Simple markup in summaries. When off, tags are shown as they are written. */
  markup: Switch,

  /** Tickets for several events share one cart and become one order. */
  cartMode: Switch,
  /** The shop is part of another site, and loads each page anew so that the site can follow. */
  integration: Switch,
  /** The first menu's cards show no times. */
  firstMenuHidesTimes: Switch,
  /** A time says how many tickets are left once they are fewer than this. 50 when not given. */
  showCountBelow: optional(between(0, 1_000_000)),

  // The shop's own words for the back link, the special offers and their button.
  backLinkText: optional(Text),
  offersTitle: optional(Text),
  offersButton: optional(Text),

  menus: optional(distinct(array(Menu), 'key')),
  sections: optional(distinct(array(Section), 'key')),
  tags: optional(distinct(array(object({ key: Key, name: Text })), 'key')),
  ticketCards: optional(CardLook),
  subscriptionCards: optional(CardLook),
};

/** How an event appears on the poster. */
export const storefrontEventFields = {
  summary: defaulted(Text, ''),
  image: optional(Artwork),
  /** The shop's first section when not given. */
  sections: optional(array(keyIn('shop', 'sections'))),
  tags: optional(array(keyIn('shop', 'tags'))),
  signLanguage: Switch,
  /** Off, the card does not say how many tickets are left. */
  showsCount: Switch,
};
