import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface ReceivedLetter extends ParsedMail {
  /** Whom the envelope names. */
  recipients: string[];
  /** The address of the letter's button. */
  link: string | undefined;
}

/** A real SMTP server on loopback. Give a shop its `env`, and close it when the test ends. */
export class Smtp {
  letters: ReceivedLetter[] = [];
  /** While set, every connection is turned away, and an open one at its next letter. */
  down = false;
  /** How many connections it has been asked for. */
  connections = 0;
  /** Addresses that it has no mailbox for. */
  unknown: string[] = [];

  server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_, done) => {
      this.connections++;
      done(this.outage);
    },
    onMailFrom: (_, __, done) => done(this.outage),
    onRcptTo: ({ address }, _, done) =>
      done(this.unknown.includes(address) ? reply(550, `No mailbox ${address}`) : undefined),
    onData: (stream, { envelope }, done) => {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((mail) => {
        const link = /^https?:\/\/\S+$/m.exec(mail.text ?? '')?.[0];
        this.letters.push({ ...mail, recipients, link });
        done();
      }, done);
    },
  });

  static async start() {
    const smtp = new Smtp();
    await once(smtp.server.listen(0, '127.0.0.1'), 'listening');
    return smtp;
  }

  get outage() {
    return this.down ? reply(421, 'Try later') : undefined;
  }

  get env() {
    const { port } = this.server.server.address() as AddressInfo;
    return { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'Box office <box@example.org>' };
  }

  to(address: string) {
    return this.letters.filter(({ recipients }) => recipients.includes(address));
  }

  close() {
    return new Promise<void>((resolve) => this.server.close(resolve));
  }
}

const reply = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });
