import type { FastifyInstance } from 'fastify';
import { letterCall, mailboxCall } from '../../contract/mailbox.ts';
import type { Instant } from '../clock.ts';
import { fromJson, toJson } from '../database/columns.ts';
import type { Transaction } from '../database/tables.ts';
import type { Route } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { attachmentsOf, linkOf } from './compose.ts';
import { type Letter, recipientOf } from './letter.ts';

const LETTERS_KEPT = 100;

/** Anyone can read that page, so only a demo has it. */
export const showsMail = (shop: Shop): boolean => shop.isDemo && !shop.mailer;

export async function putInMailbox(trx: Transaction, letter: Letter, now: Instant): Promise<void> {
  const to = await recipientOf(trx, letter);
  const { id } = await trx
    .insertInto('mailbox')
    .values({ letter: toJson({ ...letter, to }), sent_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx
    .deleteFrom('mailbox')
    .where('id', '<=', id - LETTERS_KEPT)
    .execute();
}

const fileAddress = (id: number | string, index: number | string): string =>
  `${mailboxCall.path}/${id}/${index}`;

/** Tickets are drawn only for the letters that someone opens. */
export function mailboxRoutes(app: FastifyInstance, route: Route, shop: Shop): void {
  if (!showsMail(shop)) return;

  async function letterNumbered(id: number): Promise<Letter> {
    const row = await shop.db
      .selectFrom('mailbox')
      .select('letter')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) throw new Refusal('not-found');
    return fromJson<Letter>(row.letter);
  }

  route(mailboxCall, async () => {
    const rows = await shop.db.selectFrom('mailbox').selectAll().orderBy('id', 'desc').execute();
    return rows.map(({ id, letter, sent_at }) => {
      const { to, subject } = fromJson<Letter & { to: string }>(letter);
      return { id, to, subject, sentAt: sent_at };
    });
  });

  route(letterCall, async ({ id }) => {
    const letter = await letterNumbered(id);
    const files = await attachmentsOf(shop, letter);
    return {
      language: letter.language,
      paragraphs: [...letter.paragraphs],
      link: linkOf(shop, letter) ?? null,
      files: files.map(({ filename }, i) => ({ name: filename, address: fileAddress(id, i) })),
    };
  });

  app.get<{ Params: { id: string; index: string } }>(
    fileAddress(':id(^\\d{1,9}$)', ':index(^\\d{1,3}$)'),
    async ({ params }, reply) => {
      const files = await attachmentsOf(shop, await letterNumbered(Number(params.id)));
      const file = files.at(Number(params.index));
      if (!file) throw new Refusal('not-found');
      return reply.type(file.contentType).header('cache-control', 'no-store').send(file.content);
    },
  );
}
