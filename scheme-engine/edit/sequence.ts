export interface Sequence {
  /** A number, whose leading zeros are kept, or a letter. */
  readonly start: string;
  readonly step?: number;
  /** Labels that the venue leaves out, such as 13 or I. */
  readonly skip?: readonly string[];
}

const ALPHABETS = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'].flatMap(
  (letters) => [letters, letters.toLowerCase()],
);

/** The first labels of a sequence. No two are alike. */
export function labelsFrom({ start, step = 1, skip = [] }: Sequence, count: number): string[] {
  const alphabet = ALPHABETS.find((letters) => letters.includes(start));
  const skipped = new Set(skip);
  const labels: string[] = [];
  for (let offset = 0; labels.length < count; offset += step) {
    const label = alphabet
      ? spell(alphabet.indexOf(start) + offset, alphabet)
      : String(Number(start) + offset).padStart(start.length, '0');
    if (!skipped.has(label)) labels.push(label);
  }
  return labels;
}

/** After Z come AA and AB. */
function spell(index: number, alphabet: string): string {
  const head = Math.floor(index / alphabet.length);
  return (head > 0 ? spell(head - 1, alphabet) : '') + alphabet[index % alphabet.length];
}
