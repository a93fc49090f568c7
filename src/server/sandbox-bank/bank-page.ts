import escapeHtml from 'escape-html';
import type { ParseKeys } from 'i18next';
import { LOCALE_OF } from '../../contract/languages.ts';
import { wordingIn } from '../tickets/wording.ts';
import type { Charge } from './ledger.ts';
import { SANDBOX_PATH, wayOf } from './sandbox-provider.ts';

export const STYLES_PATH = `${SANDBOX_PATH}/styles.css`;
export const SCRIPT_PATH = `${SANDBOX_PATH}/wallet.js`;

/** A button pressed before the script has run would tell the shop's page nothing. */
const WALLET_SCRIPT_TAG = `<script type="module" blocking="render" src="${SCRIPT_PATH}"></script>`;

const FAULTS = ['delayed', 'repeated', 'silent'] as const;

export function renderBankPage(charge: Charge): string {
  const { t, money } = wordingIn(charge.language, charge.currency);
  const text = (key: ParseKeys): string => escapeHtml(t(key, { number: charge.order_number }));
  const button = (decision: string, label: ParseKeys, look = ''): string =>
    `<button name="decision" value="${decision}" class="action ${look}">${text(label)}</button>`;
  const way = wayOf(charge);

  const actions =
    charge.state === 'open'
      ? `<form method="post">
          ${button('paid', 'bank.pay', 'primary')}
          ${button('declined', 'bank.decline')}
          <details>
            <summary>${text('bank.faults')}</summary>
            ${FAULTS.map((fault) => button(fault, `bank.fault.${fault}`)).join('')}
          </details>
        </form>`
      : `<p class="outcome">${text(`bank.${charge.state}`)}</p>`;

  return `<!doctype html>
<html lang="${LOCALE_OF[charge.language]}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${text('bank.name')}</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="${STYLES_PATH}">
    ${way === 'wallet' ? WALLET_SCRIPT_TAG : ''}
  </head>
  <body class="${way}">
    <main aria-labelledby="name">
      <h1 id="name">${text('bank.name')}</h1>
      <section>
        <p class="order">${text('bank.order')}</p>
        <p class="amount">${escapeHtml(money(charge.amount))}</p>
        <div class="card ${charge.card}">
          <span>${text(`bank.${charge.card}-card`)}</span>
          <span class="chip"></span>
          <span class="digits" aria-hidden="true">•••• •••• •••• 0000</span>
        </div>
        ${actions}
        <a href="${escapeHtml(charge.back_path)}">${text('bank.back')}</a>
      </section>
      <p class="notice">${text('bank.notice')}</p>
    </main>
  </body>
</html>`;
}
