/** The buyers' pages. The browser shows a screen for each, and the server knows all else as 404. */
export const PAGES = {
  poster: '/',
  scheme: '/scheme/:hash/:day?/:time?',
  event: '/event/:hash/:day?/:time?',
  cart: '/cart',
  nominal: '/nominal-tickets/:hash',
  order: '/order/:hash',
  return: '/order/return/:hash',
  declined: '/order/declined/:hash',
  ticket: '/ticket/:hash',
  'find-order': '/find-order',
  rules: '/rules/:name',
  contacts: '/contacts',
  account: '/account',
  'sign-in': '/account/sign-in',
  register: '/account/register',
  /** The e-mailed link, whose key is in the fragment, which no request carries. */
  enter: '/account/enter',
  mailbox: '/demo/mail',
} as const;

export type PageName = keyof typeof PAGES;

/** These have screens and addresses of their own. */
export const STAFF_PAGES = /^\/(preview|staff|door)(\/|$)/;

export function eventPath(
  { hash, seated }: { hash: string; seated: boolean },
  { day, time }: { day?: string; time?: string } = {},
): string {
  const parts = [seated ? '/scheme' : '/event', encodeURIComponent(hash), day, time];
  return parts.filter(Boolean).join('/');
}
