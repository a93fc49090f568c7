import escapeHtml from 'escape-html';
import type { SendMailOptions } from 'nodemailer';
import { LOCALE_OF } from '../../contract/languages.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';
import { ticketFiles } from '../tickets/ticket-files.ts';
import type { Attachment, Letter } from './letter.ts';

type Link = { readonly label: string; readonly address: string };

/** The link opens in the letter's language, whatever the shop's default is by then. */
export function linkOf(shop: Shop, { link, language }: Letter): Link | undefined {
  if (!link) return undefined;
  const url = new URL(shop.origin() + link.path);
  url.searchParams.set('lang', language);
  return { label: link.label, address: url.href };
}

export const attachmentsOf = async (shop: Shop, letter: Letter): Promise<Attachment[]> =>
  letter.ticketsOfOrder === undefined ? [] : ticketFiles(shop, letter.ticketsOfOrder);

/** All but the recipient, who is looked up at the last moment. */
export async function compose(shop: Shop, letter: Letter): Promise<SendMailOptions> {
  const shopName = inLanguage((await shop.catalog()).shop.name, letter.language);
  const link = linkOf(shop, letter);
  const linkLines = link ? [`${link.label}\n${link.address}`] : [];
  return {
    subject: letter.subject,
    headers: { 'Auto-Submitted': 'auto-generated' },
    text: [...letter.paragraphs, ...linkLines, shopName].join('\n\n'),
    html: htmlOf(letter, link, shopName),
    attachments: await attachmentsOf(shop, letter),
  };
}

/** Mail programs take only inline styles. */
function htmlOf(letter: Letter, link: Link | undefined, shopName: string): string {
  const paragraphs = letter.paragraphs.map(
    (text) => `<p>${escapeHtml(text).replaceAll('\n', '<br>')}</p>`,
  );
  const button = link
    ? `<p style="margin:28px 0 8px"><a href="${escapeHtml(link.address)}" style="display:inline-block;padding:12px 24px;border-radius:10px;background:#8c1d36;color:#fff;font-weight:600;text-decoration:none">${escapeHtml(link.label)}</a></p>`
    : '';
  return `<!doctype html>
<html lang="${LOCALE_OF[letter.language]}">
  <body style="margin:0;padding:24px 12px;background:#f6f2eb;color:#231b1a;font:16px/1.5 system-ui,sans-serif">
    <div style="max-width:520px;margin:auto;padding:24px 28px;border-radius:16px;background:#fffdfa">
      <p style="margin:0;color:#82601c;font-weight:600">${escapeHtml(shopName)}</p>
      <h1 style="font:24px/1.25 Georgia,serif">${escapeHtml(letter.subject)}</h1>
      ${paragraphs.join('\n      ')}
      ${button}
    </div>
  </body>
</html>`;
}
