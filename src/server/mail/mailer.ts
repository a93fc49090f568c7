import { createTransport, type Transporter } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import { SECOND_MS } from '../clock.ts';
import { type Environment, SettingError } from '../settings.ts';

/** Three of these waits fit into the minute before the outbox hands a letter out again. */
const SMTP_WAIT_MS = 15 * SECOND_MS;

/** Less than the wait above, so that a quiet connection ends with a goodbye and not a timeout. */
const IDLE_MS = 5 * SECOND_MS;

/** Undefined without SMTP_URL. It keeps a connection open, so close it after the last letter. */
export type Mailer = Transporter | undefined;

export function openMailer({ SMTP_URL: url, MAIL_FROM: from }: Environment): Mailer {
  if (url === undefined) return undefined;
  if (!/^smtps?:\/\/./i.test(url) || !URL.canParse(url)) {
    throw new SettingError(
      'SMTP_URL takes an address such as smtps://user:password@mail.example.org.',
    );
  }
  const senders = addressparser(from, { flatten: true });
  if (senders.length !== 1 || !senders[0].address.includes('@')) {
    throw new SettingError(
      'SMTP_URL needs MAIL_FROM, one address such as "Box office <tickets@example.org>".',
    );
  }
  return createTransport(
    {
      url,
      pool: true,
      maxConnections: 1,
      // Once is enough to replace a connection that was dropped. Outages are the outbox's to retry.
      maxRequeues: 1,
      idleTimeout: IDLE_MS,
      connectionTimeout: SMTP_WAIT_MS,
      greetingTimeout: SMTP_WAIT_MS,
      socketTimeout: SMTP_WAIT_MS,
    },
    { from },
  );
}
