import escapeHtml from 'escape-html';
import type { ParseKeys } from 'i18next';
import { LOCALE_OF } from '../../contract/languages.ts';
import { messagesIn } from '../language/messages.ts';
import type { Charge } from './ledger.ts';

export function renderBankPage(charge: Charge, stylesAddress: string): string {
  const locale = LOCALE_OF[charge.language];
  const t = messagesIn(charge.language);
  const text = (key: ParseKeys): string => escapeHtml(t(key, { number: charge.order_number }));
  const amount = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: charge.currency,
    currencyDisplay: 'narrowSymbol',
  }).format(charge.amount / 100);

  const actions =
    charge.state === 'open'
      ? `<form method="post">
          <button name="decision" value="paid" class="action primary">${text('bank.pay')}</button>
          <button name="decision" value="declined" class="action">${text('bank.decline')}</button>
        </form>`
      : `<p class="outcome">${text(`bank.${charge.state}`)}</p>`;

  return `<!doctype html>
<html lang="${locale}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${text('bank.name')}</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="${stylesAddress}">
  </head>
  <body>
    <main>
      <h1>${text('bank.name')}</h1>
      <section>
        <p class="order">${text('bank.order')}</p>
        <p class="amount">${escapeHtml(amount)}</p>
        <div class="card ${charge.card}">
          <span>${text(`bank.${charge.card}-card`)}</span>
          <span class="chip"></span>
          <span class="digits" aria-hidden="true">•••• •••• •••• 0000</span>
        </div>
        ${actions}
        <a href="${escapeHtml(charge.return_path)}">${text('bank.back')}</a>
      </section>
      <p class="notice">${text('bank.notice')}</p>
    </main>
  </body>
</html>`;
}
