import {
  captchaCall,
  captchaCheckCall,
  captchaLetterCall,
  type CaptchaProof,
} from '../../contract/captcha.ts';
import { countriesCall, countriesIn } from '../../contract/countries.ts';
import { createOrderCall, createSchemeOrderCall } from '../../contract/create-order.ts';
import { SUCCESS } from '../../contract/errors.ts';
import { asSent } from '../../contract/language-suffixes.ts';
import { noSchemeCall } from '../../contract/no-scheme.ts';
import { confirmNominalCall, orderDataCall } from '../../contract/nominal.ts';
import type { Caller, Route } from '../http/route.ts';
import { createOrder } from '../orders/create-order.ts';
import type { Shop } from '../shop.ts';
import { behindCaptcha } from './captcha-guard.ts';
import { checkCode, mailCode, newPicture } from './captcha-codes.ts';
import { confirmNames } from './confirm-names.ts';
import { answerNoScheme } from './no-scheme-answer.ts';
import { answerOrderData } from './order-data-answer.ts';
import { dataOrderFromWire, schemeOrderFromWire } from './order-from-wire.ts';

/** A mobile network puts many buyers behind one address. */
const PICTURES_PER_ADDRESS = 300;
/** Anyone can name any address, so few letters may be asked for. */
const LETTERS_PER_ADDRESS = 10;

export function bookingRoutes(route: Route, shop: Shop): void {
  /** The work resolves to the hash of the order that it made or changed. */
  function guarded<Request extends CaptchaProof>(
    work: (request: Request, caller: Caller) => Promise<string>,
  ) {
    return async (request: Request, caller: Caller) => {
      const hash = await behindCaptcha(shop, request, caller, () => work(request, caller));
      return { errorCode: SUCCESS, errorText: '', hash } as const;
    };
  }

  route(asSent(noSchemeCall), (request) => answerNoScheme(shop, request), { shared: true });
  route(
    createSchemeOrderCall,
    guarded(async (request, who) =>
      createOrder(shop, schemeOrderFromWire(await shop.catalog(), request, who)),
    ),
  );
  route(
    createOrderCall,
    guarded(async (request, who) =>
      createOrder(shop, dataOrderFromWire(await shop.catalog(), request, who)),
    ),
  );

  route(countriesCall, async ({ lang }) => countriesIn(lang), { shared: true });
  route(asSent(orderDataCall), (request) => answerOrderData(shop, request));
  route(
    confirmNominalCall,
    guarded((request) => confirmNames(shop, request)),
  );

  route(captchaCall, () => newPicture(shop), { rateLimit: PICTURES_PER_ADDRESS });
  route(captchaLetterCall, (request) => mailCode(shop, request), {
    rateLimit: LETTERS_PER_ADDRESS,
  });
  route(captchaCheckCall, async ({ sid, code }) => ({
    valid: await checkCode(shop, sid, code),
  }));
}
