import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

export interface Buyer {
  fio: string;
  phone: string;
  email: string;
}

export const BUYER_MAX_LENGTH = { fio: 70, phone: 20, email: 70 } as const;

/** The text of each is `form.<problem>` in the locales. */
export type BuyerProblem =
  | 'required-fio'
  | 'not-valid-fio'
  | 'required-phone'
  | 'not-valid-phone'
  | 'required-email'
  | 'not-valid-email';

export type BuyerProblems = Partial<Record<keyof Buyer, BuyerProblem>>;

/** The buyer as it is stored: outer spaces gone and the phone in E.164. */
export function tidyBuyer({ fio, phone, email }: Buyer): Buyer {
  return {
    fio: fio.normalize('NFC').trim().replaceAll(/\s+/g, ' '),
    phone: validPhone(phone) ?? phone.trim(),
    email: email.trim(),
  };
}

export function checkBuyer(typed: Buyer): BuyerProblems {
  const { fio, phone, email } = tidyBuyer(typed);
  const problems: BuyerProblems = {};

  if (fio.length < 2) problems.fio = 'required-fio';
  else if (fio.length > BUYER_MAX_LENGTH.fio || /\p{Cc}|\p{Cs}/u.test(fio))
    problems.fio = 'not-valid-fio';

  if (phone === '') problems.phone = 'required-phone';
  else if (!validPhone(phone)) problems.phone = 'not-valid-phone';

  if (email === '') problems.email = 'required-email';
  else if (!isEmail(email)) problems.email = 'not-valid-email';

  return problems;
}

/** A number without a country code is read as Russian or Kazakh, which share +7. */
function validPhone(typed: string): string | undefined {
  // A number copied from a phone's contacts comes with direction marks and unbreakable hyphens.
  const plain = typed.replaceAll(/\p{Cf}/gu, '').replaceAll(/\p{Pd}/gu, '-');
  const phone = parsePhoneNumberFromString(plain.trim(), { defaultCountry: 'RU', extract: false });
  return phone?.isPossible() ? phone.number : undefined;
}

function isEmail(email: string): boolean {
  return (
    email.length >= 6 &&
    email.length <= BUYER_MAX_LENGTH.email &&
    /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([\p{L}\d-]+\.)+[\p{L}\d-]{2,}$/u.test(
      email,
    )
  );
}
