import product from '../../../package.json' with { type: 'json' };
import { type AnswerOf, type RequestOf, toFlag } from '../../contract/call.ts';
import { PAGES } from '../../contract/pages.ts';
import type { setupCall } from '../../contract/setup.ts';
import { mailsCodes } from '../booking/captcha-codes.ts';
import type { ShopDetails } from '../catalog/description/index.ts';
import { inLanguage, type Text } from '../language/text.ts';
import { showsMail } from '../mail/mailbox.ts';
import type { Shop } from '../shop.ts';

type Setup = AnswerOf<typeof setupCall>;

const FOOTER_LOGO_WIDTH = 50;
const SHOW_COUNT_BELOW = 50;
const CARD_LOOK = { title: 0, address: 120, summary: 160, columns: 1, images: true };

const onByDefault = (setting = true): 0 | 1 => toFlag(setting);

export async function answerSetup(
  server: Shop,
  { lang }: RequestOf<typeof setupCall>,
): Promise<Setup> {
  const { shop, images } = await server.catalog();
  const { logo, footerLogo } = shop;
  const say = (text: Text): string => inLanguage(text, lang);
  const sayOwn = (text?: Text): string | null => (text === undefined ? null : say(text));
  const { enabled, recaptcha } = server.captcha;
  const lk = onByDefault(shop.accounts);
  return {
    app: {
      name: say(shop.name),
      version: product.version,
      language: shop.languages[0],
      currency: shop.currency,
      header: onByDefault(shop.header),
      footer: onByDefault(shop.footer),
      scroll_top: onByDefault(shop.scrollTop),
      cart: toFlag(shop.cartMode),
      lk,
      url_login: lk ? PAGES['sign-in'] : null,
      url_reg: lk ? PAGES.register : null,
      order_return: onByDefault(shop.onlineReturns),
      logo: logo ? images.get(logo.image)! : null,
      logo_width: logo?.width ?? null,
      url_logo: sayOwn(logo?.url),
      logo_footer: footerLogo ? images.get(footerLogo.image)! : null,
      logo_footer_width: footerLogo?.width ?? FOOTER_LOGO_WIDTH,
      url_footer_logo: sayOwn(footerLogo?.url),
      url_footer_links: (shop.footerLinks ?? []).map(({ title, url }) => ({
        name: say(title),
        url: say(url),
      })),
    },
    db: {
      languages: [...shop.languages],
      meta: Object.entries(shop.meta ?? {}).map(([name, text]) => ({ name, content: say(text) })),
      showproculture: onByDefault(shop.youthCardBadges),
      info_contact: sayOwn(shop.contacts),
      info_client: sayOwn(shop.requisites),
      returntoafishabutton: onByDefault(shop.backLink),
      returntoafishaname: sayOwn(shop.backLinkText),
      topingname: sayOwn(shop.offersTitle),
      topingbuttonname: sayOwn(shop.offersButton),
    },
    rules: shop.rules.map((rule, i) => ({
      slug: rule.key ?? String(i + 1),
      infname: say(rule.title),
      url: sayOwn(rule.url),
      filebody: sayOwn(rule.body),
    })),
    captcha: { enabled, mail: mailsCodes(server) },
    recaptcha: recaptcha
      ? { enabled: true, sitekey: recaptcha.siteKey, script: recaptcha.script }
      : { enabled: false },
    is_integration: toFlag(shop.integration),
    showfio: onByDefault(shop.asksName),
    showphone: onByDefault(shop.asksPhone),
    phone_input: shop.phoneInput ?? {},
    price_limit: shop.showCountBelow ?? SHOW_COUNT_BELOW,
    setupParams: setupParamsOf(shop),
    demo: server.isDemo,
    mailbox: showsMail(server),
  };
}

export function setupParamsOf(shop: ShopDetails): Setup['setupParams'] {
  const tickets = { ...CARD_LOOK, ...shop.ticketCards };
  const subscriptions = { ...CARD_LOOK, ...shop.subscriptionCards };
  return {
    tickets_action: tickets.title,
    tickets_address: tickets.address,
    tickets_description: tickets.summary,
    tickets_col: tickets.columns,
    tickets_image: toFlag(tickets.images),
    subscription_action: subscriptions.title,
    subscription_address: subscriptions.address,
    subscription_description: subscriptions.summary,
    subscription_col: subscriptions.columns,
    subscription_image: toFlag(subscriptions.images),
    description_escaping_tags: toFlag(shop.markup === false),
    menu_first_notimes: toFlag(shop.firstMenuHidesTimes),
  };
}
