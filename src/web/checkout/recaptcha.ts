import { RECAPTCHA_ACTION } from '../../contract/captcha.ts';

const PATIENCE_MS = 8000;

declare const grecaptcha: {
  ready(run: () => void): void;
  execute(siteKey: string, options: { action: string }): PromiseLike<string>;
};

interface Recaptcha {
  readonly siteKey: string;
  readonly script: string;
}

let loading: Promise<boolean> | undefined;

/** Its score is better for having watched the form being filled. False if it is blocked. */
export function loadRecaptcha({ script }: Recaptcha): Promise<boolean> {
  loading ??= new Promise((resolve) => {
    const element = Object.assign(document.createElement('script'), { src: script });
    element.addEventListener('load', () => grecaptcha.ready(() => resolve(true)));
    element.addEventListener('error', () => resolve(false));
    document.head.append(element);
  });
  return loading;
}

/** A fresh token, as each is good for one request. Undefined where reCAPTCHA cannot be reached. */
export function recaptchaToken(recaptcha: Recaptcha): Promise<string | undefined> {
  const token = loadRecaptcha(recaptcha)
    .then((isReady) =>
      isReady ? grecaptcha.execute(recaptcha.siteKey, { action: RECAPTCHA_ACTION }) : undefined,
    )
    .catch(() => undefined);
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([token, tooLate]);
}
