import { t } from 'i18next';
import type { AnswerOf } from '../../../contract/call.ts';
import type { payCall } from '../../../contract/payment.ts';
import { tell } from '../../ui/notices.ts';
import type { Wallet } from './wallet-widget.ts';

export interface QrCheckout {
  readonly kind: 'qr';
  readonly url: string;
  readonly image: string;
}

interface PageCheckout {
  readonly kind: 'page';
  readonly url: string;
  /** Given, the page is reached by posting them. */
  readonly fields?: Record<string, string>;
}

export type Checkout = PageCheckout | QrCheckout | ({ readonly kind: 'wallet' } & Wallet);

export const isFramed = (): boolean => window.top !== window;

export function toCheckout(answer: AnswerOf<typeof payCall>): Checkout {
  if ('bankInvoiceId' in answer) {
    const { widgetUrl: url, bankInvoiceId: invoiceId, backUrl, successUrl, failUrl } = answer;
    // On a phone the wallet hands over to an app, which only a page of its own can do.
    if (matchMedia('(pointer: coarse)').matches && !isFramed()) return { kind: 'page', url };
    return { kind: 'wallet', url, invoiceId, backUrl, successUrl, failUrl };
  }
  if ('form_qr_url' in answer) {
    return { kind: 'qr', url: answer.form_qr_url, image: answer.form_qr_code };
  }
  if ('form_action' in answer) {
    return { kind: 'page', url: answer.form_action, fields: answer.form_bank };
  }
  return { kind: 'page', url: answer.bankUrl };
}

/** True if this page is being left. */
export function goToBank(checkout: PageCheckout): boolean {
  if (!isFramed() || new URL(checkout.url).origin === location.origin) {
    visit(checkout, '_self');
    return true;
  }
  // Banks refuse to be framed, and a browser opens a tab only on a fresh press.
  const action = { label: t('pay.to-bank'), run: () => visit(checkout, '_blank') };
  tell({ kind: 'info', text: t('pay.new-tab'), action });
  return false;
}

function visit({ url, fields }: PageCheckout, target: '_self' | '_blank'): void {
  if (!fields) return void open(url, target, target === '_blank' ? 'noopener' : '');
  const form = Object.assign(document.createElement('form'), {
    method: 'post',
    action: url,
    target,
  });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
  }
  document.body.append(form);
  // A field named `submit` or `remove` would hide the form's own method.
  HTMLFormElement.prototype.submit.call(form);
  document.body.removeChild(form);
}
