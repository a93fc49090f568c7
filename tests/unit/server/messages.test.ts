import { expect, test } from 'vitest';
import { ERROR_CODES } from '../../../src/contract/errors.ts';
import { LANGUAGES } from '../../../src/contract/languages.ts';
import { messagesIn } from '../../../src/server/language/messages.ts';

test.for(Object.keys(ERROR_CODES))('%s has a text of its own in each language', (reason) => {
  const texts = LANGUAGES.map((language) => messagesIn(language)(`errors.${reason}`));
  expect(new Set(texts).size).toBe(LANGUAGES.length);
  expect(texts).not.toContain(`errors.${reason}`);
});
