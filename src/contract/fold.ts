/** What searches compare: a text without its case, its outer and repeated spaces, or the dots of ё. */
export const fold = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е').replaceAll(/\s+/g, ' ').trim();
