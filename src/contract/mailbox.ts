import { array, enums, integer, nullable, string, type } from 'superstruct';
import { defineCall, fromQuery, Id } from './call.ts';
import { LANGUAGES } from './languages.ts';

/** The demo's latest letters, newest first. Only a demo without SMTP_URL has these calls. */
export const mailboxCall = defineCall({
  method: 'GET',
  path: '/api/demo/mail',
  request: type({}),
  answer: array(type({ id: Id, to: string(), subject: string(), sentAt: integer() })),
});

export const letterCall = defineCall({
  method: 'GET',
  path: '/api/demo/letter',
  request: type({ id: fromQuery(Id) }),
  answer: type({
    language: enums(LANGUAGES),
    paragraphs: array(string()),
    link: nullable(type({ label: string(), address: string() })),
    files: array(type({ name: string(), address: string() })),
  }),
});
