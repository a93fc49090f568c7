export const DOCUMENT_MAX_LENGTH = 32;

/** Capitals that look the same in both alphabets. І is Kazakh. */
const LATIN = 'ABCEHKMOPTXYI';
const CYRILLIC = 'АВСЕНКМОРТХУІ';

const swapping = (from: string, to: string) => (text: string) =>
  text.replaceAll(/./g, (letter) => to[from.indexOf(letter)] ?? letter);
const inLatin = swapping(CYRILLIC, LATIN);
const inCyrillic = swapping(LATIN, CYRILLIC);

interface Form {
  readonly shape: RegExp;
  /** Puts each look-alike letter in the alphabet that the shape has at its place. */
  readonly respell: (number: string) => string;
}

/** By the document type's id. */
const FORMS: Readonly<Partial<Record<number, Form>>> = {
  1: { shape: /^\d{10}$/, respell: (number) => number },
  3: { shape: /^[А-ЯЁ]{2}\d{7}$/, respell: inCyrillic },
  4: {
    shape: /^[IVXLCDM]+-[А-ЯЁ]{2}\d{6}$/,
    respell: (number) => inLatin(number).replace(/-.*/, inCyrillic),
  },
  5: { shape: /^[IVXLCDM]+-?\d{7}$/, respell: inLatin },
};
const ANY_OTHER: Form = { shape: /^[\w-]{2,}$/, respell: inLatin };

const formOf = (type: number | null): Form => FORMS[type ?? 0] ?? ANY_OTHER;

export function tidyDocumentNumber(type: number | null, typed: string): string {
  const bare = typed.replaceAll(/[\s№\p{Cf}]/gu, '').replaceAll(/\p{Pd}/gu, '-');
  return formOf(type).respell(bare.toUpperCase().normalize('NFKC'));
}

export const isDocumentNumber = (type: number, tidied: string): boolean =>
  tidied.length <= DOCUMENT_MAX_LENGTH && formOf(type).shape.test(tidied);
