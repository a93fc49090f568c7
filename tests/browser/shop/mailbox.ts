import { expect, type Page } from '@playwright/test';
import { enterCall, loginCall } from '../../../src/contract/account.ts';
import { type AnswerOf, TOKEN_HEADER } from '../../../src/contract/call.ts';
import { letterCall, mailboxCall } from '../../../src/contract/mailbox.ts';
import { PAGES } from '../../../src/contract/pages.ts';
import { tokenCall } from '../../../src/contract/setup.ts';

const read = async (page: Page, address: string) => (await page.request.get(address)).json();

async function signInLettersTo(page: Page, email: string) {
  const letters: AnswerOf<typeof mailboxCall> = await read(page, mailboxCall.path);
  return letters.filter(({ to, subject }) => to === email && subject === 'Sign in to your account');
}

/** Does `cause`, and returns the sign-in letter that then comes to `email` in the demo's mailbox. */
export async function signInLetterAfter(page: Page, email: string, cause: () => Promise<unknown>) {
  const newest = async () => (await signInLettersTo(page, email)).at(0);
  const before = await newest();
  await cause();
  await expect.poll(newest, { intervals: [200] }).not.toEqual(before);
  const heading = (await newest())!;
  const body: AnswerOf<typeof letterCall> = await read(page, `${letterCall.path}?id=${heading.id}`);
  return { ...heading, ...body };
}

/** Signs the page's visitor in, which shows from the next `goto` on. Returns the client info. */
export async function signIn(page: Page, email: string): Promise<AnswerOf<typeof enterCall>> {
  if (page.url() === 'about:blank') await page.goto(PAGES.cart);
  const known = await page.evaluate(() => localStorage.getItem('parterre.token'));
  const token: string = known ?? (await read(page, tokenCall.path)).token;
  const post = (path: string, data: object) =>
    page.request.post(path, { data, headers: { [TOKEN_HEADER]: token }, failOnStatusCode: true });

  const { link } = await signInLetterAfter(page, email, () =>
    post(loginCall.path, { email, lang: 'en' }),
  );
  const answer = await post(enterCall.path, { key: new URL(link!.address).hash.slice(1) });
  const info = await answer.json();
  await page.evaluate(
    ([own, sessionId]) => {
      localStorage.setItem('parterre.token', own);
      localStorage.setItem('parterre.session', sessionId);
    },
    [token, info.sessionId],
  );
  return info;
}
