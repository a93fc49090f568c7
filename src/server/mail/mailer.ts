import { createTransport, type Transporter } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import { SECOND_MS } from '../clock.ts';
import { type Environment, SettingError } from '../settings.ts';

/** Three of these waits fit into the minute before the outbox hands a letter out again. */
const SMTP_WAIT_MS = 15 * SECOND_MS;

/** Undefined without SMTP_URL. */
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
      connectionTimeout: SMTP_WAIT_MS,
      greetingTimeout: SMTP_WAIT_MS,
      socketTimeout: SMTP_WAIT_MS,
    },
    { from },
  );
}
