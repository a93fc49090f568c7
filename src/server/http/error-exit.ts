import type { FastifyReply, FastifyRequest } from 'fastify';
import { enums, is, type } from 'superstruct';
import { clientInfoCall } from '../../contract/account.ts';
import { ERROR_CODES, type ErrorAnswer, type ErrorReason } from '../../contract/errors.ts';
import { DEFAULT_LANGUAGE, type Language, LANGUAGES } from '../../contract/languages.ts';
import { messagesIn } from '../language/messages.ts';
import { Refusal } from '../refusal.ts';

/** Any other refusal is a 409: the request was sound, but the shop's state forbids it. */
const STATUS: Partial<Record<ErrorReason, number>> = {
  'bad-request': 400,
  'invalid-buyer': 400,
  'invalid-names': 400,
  'consent-missing': 400,
  'unknown-bank': 400,
  'sign-in-required': 401,
  'csrf-invalid': 403,
  'captcha-invalid': 403,
  forbidden: 403,
  'not-found': 404,
  'order-not-found': 404,
  'too-many-requests': 429,
  inner: 500,
  'payment-error': 502,
};

const ClientFault = type({ statusCode: enums([400, 403, 404, 406, 412, 413, 414, 415, 416]) });

export function languageOf({ body, query }: FastifyRequest): Language | undefined {
  const named = [body, query].map((input) => (input as { lang?: unknown } | undefined)?.lang);
  return LANGUAGES.find((language) => named.includes(language));
}

/** The one place where anything thrown becomes an answer. */
export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  let refusal: Refusal;
  let status: number | undefined;
  if (error instanceof Refusal) {
    refusal = error;
  } else if (is(error, ClientFault)) {
    // Fastify's own refusals: a broken address, broken JSON, an oversize body and the like.
    refusal = new Refusal('bad-request');
    status = error.statusCode;
  } else {
    request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
    refusal = new Refusal('inner');
  }

  const { reason, details } = refusal;
  const errorText = messagesIn(languageOf(request) ?? DEFAULT_LANGUAGE)(`errors.${reason}`);
  const answer: ErrorAnswer = {
    errorCode: ERROR_CODES[reason],
    errorText,
    ...(request.routeOptions.url === clientInfoCall.path && { errorMsg: errorText }),
    ...details,
  };
  reply
    .status(status ?? STATUS[reason] ?? 409)
    .header('cache-control', 'no-store')
    .send(answer);
}
