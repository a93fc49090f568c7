import { extractText } from 'unpdf';

/** The text of each page, as a PDF reader extracts it. */
export const pagesOf = async (pdf: Uint8Array) => (await extractText(new Uint8Array(pdf))).text;
