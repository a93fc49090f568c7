import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { CaptchaProof } from '../../contract/captcha.ts';
import { isRefusal, NetworkFailure } from '../api/call-error.ts';
import { useSetup } from '../api/setup.ts';
import { CaptchaPrompt } from './captcha-prompt.tsx';
import { loadRecaptcha, recaptchaToken } from './recaptcha.ts';

export type Send<Result> = (proof: CaptchaProof) => Promise<Result>;

export interface Captcha {
  /** To be rendered beside the form. */
  readonly prompt: ReactNode;
  /** Sends with whatever proof the shop wants. Undefined if the buyer gave up on the picture. */
  readonly guard: <Result>(send: Send<Result>) => Promise<Result | undefined>;
}

export function useCaptcha(): Captcha {
  const { picture, recaptcha } = useSetup().captcha;
  const [asking, setAsking] = useState<{ answer: (proof?: CaptchaProof) => void }>();
  /** A picture whose request got no answer. It still lets that request through. */
  const unanswered = useRef<CaptchaProof>(undefined);

  useEffect(() => {
    if (recaptcha) void loadRecaptcha(recaptcha);
  }, [recaptcha]);

  function askForPicture(): Promise<CaptchaProof | undefined> {
    return new Promise<CaptchaProof | undefined>((answer) => setAsking({ answer })).finally(() =>
      setAsking(undefined),
    );
  }

  async function firstProof(): Promise<CaptchaProof | undefined> {
    const token = recaptcha && (await recaptchaToken(recaptcha));
    if (token) return { recaptchaToken: token };
    return picture ? askForPicture() : {};
  }

  async function guard<Result>(send: Send<Result>): Promise<Result | undefined> {
    let proof = unanswered.current ?? (await firstProof());
    unanswered.current = undefined;
    for (; proof; proof = await askForPicture()) {
      try {
        return await send(proof);
      } catch (error) {
        if (error instanceof NetworkFailure && proof.captchaSid) unanswered.current = proof;
        if (!isRefusal(error, 'captcha-invalid')) throw error;
      }
    }
    return undefined;
  }

  return { guard, prompt: asking && <CaptchaPrompt onDone={asking.answer} /> };
}
