import { is, optional, string, type } from 'superstruct';
import { RETURN_STATE } from '../../../contract/payment.ts';

const INIT_TIMEOUT_MS = 20_000;
/** The buyer may read the bank's receipt for so long before its window closes. */
const WINDOW_LINGER_MS = 10_000;
const CLOSED_POLL_MS = 500;
const WINDOW_FEATURES = 'popup,width=450,height=500';
const PROTOCOL_VERSION = '1';

export interface Wallet {
  /** The bank's page that the widget shows. */
  readonly url: string;
  readonly invoiceId: string;
  readonly backUrl: string;
  readonly successUrl?: string;
  readonly failUrl?: string;
}

/** What the bank's page claims. Only the server's own check issues tickets. */
export type WalletResult = 'success' | 'fail' | 'closed';

const Message = type({ type: string(), url: optional(string()) });

/** Null if the browser blocks it. */
export const openWindow = (url: string): Window | null => open(url, '_blank', WINDOW_FEATURES);

/** Answers the bank's page, in a frame or a window, until it ends. Returns a way to stop sooner. */
export function talkToWallet(
  wallet: Wallet,
  page: Window,
  onEnd: (result: WalletResult) => void,
): () => void {
  const { origin } = new URL(wallet.url);
  const answers = answersAbout(wallet);
  const silence = setTimeout(() => end('fail'), INIT_TIMEOUT_MS);
  const watch = setInterval(() => page.closed && end('closed'), CLOSED_POLL_MS);

  function hear({ source, origin: sender, data }: MessageEvent<unknown>): void {
    // A page that tells its result and moves on at once may be gone when the message comes.
    if ((source ?? page) !== page || sender !== origin || !is(data, Message)) return;
    clearTimeout(silence);
    if (answers.has(data.type)) {
      page.postMessage({ type: data.type, payload: answers.get(data.type) }, origin);
    }
    if (data.type === 'OPEN_LINK' && data.url && mayOpen(data.url, origin)) {
      open(data.url, '_blank', `${WINDOW_FEATURES},noopener`);
    }
    if (data.type === 'CLOSE_WIDGET') end('closed');
    if (data.type === 'success' || data.type === 'fail') end(data.type);
  }

  function stop(): void {
    clearTimeout(silence);
    clearInterval(watch);
    removeEventListener('message', hear);
  }

  function end(result: WalletResult): void {
    stop();
    // A frame goes with its dialog.
    if (page.top === page)
      setTimeout(() => page.close(), result === 'closed' ? 0 : WINDOW_LINGER_MS);
    onEnd(result);
  }

  addEventListener('message', hear);
  return stop;
}

function answersAbout({ invoiceId: orderId, backUrl }: Wallet): Map<string, unknown> {
  const parameters = new URLSearchParams({ bankInvoiceId: orderId, backUrl }).toString();
  return new Map<string, unknown>([
    ['GET_PARAMETERS', { orderId, parameters, host: location.host, href: location.href }],
    ['GET_ORDERID', orderId],
    ['GET_VERSION', PROTOCOL_VERSION],
  ]);
}

/** A `javascript:` link would run as the shop. */
function mayOpen(link: string, walletOrigin: string): boolean {
  return link.startsWith('https://') || link.startsWith(`${walletOrigin}/`);
}

export function addressAfter(wallet: Wallet, result: 'success' | 'fail'): URL {
  const own = result === 'success' ? wallet.successUrl : wallet.failUrl;
  if (own) return new URL(own);
  const back = new URL(wallet.backUrl);
  back.searchParams.set('state', RETURN_STATE[result]);
  if (result === 'success') back.searchParams.set('bankInvoiceId', wallet.invoiceId);
  return back;
}
