import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { codePictureOf } from '../code-picture.ts';
import { drawHall } from './draw-hall.ts';
import { block, type Lettering } from './lettering.ts';
import { COLOURS, PAGE } from './page.ts';
import type { Fact, PrintJob, Sheet } from './sheet.ts';

type Document = PDFKit.PDFDocument;

const PADDING = 22;
const CARD_WIDTH = PAGE.width - 2 * PAGE.margin;
const STUB_WIDTH = 170;
const FACE = { x: PAGE.margin + PADDING, width: CARD_WIDTH - STUB_WIDTH - 2 * PADDING };
const FULL_WIDTH = CARD_WIDTH - 2 * PADDING;
const GAP = 12;
/** Enough for the stub to hold a QR code and its text. */
const LEAST_CARD_HEIGHT = 230;
const HALL_HEIGHT = { least: 90, most: 280 };

const LABEL: Lettering = { face: 'text', size: 8, colour: COLOURS.soft };
const STYLES = {
  venue: { face: 'strong', size: 9, colour: COLOURS.accent },
  title: { face: 'display', size: 22, colour: COLOURS.ink, mostLines: 3 },
  when: { face: 'strong', size: 11, colour: COLOURS.ink },
  address: { face: 'text', size: 9, colour: COLOURS.soft },
  place: { face: 'display', size: 17, colour: COLOURS.ink },
  fact: { face: 'text', size: 10, colour: COLOURS.ink, mostLines: 3 },
  note: { face: 'text', size: 9, colour: COLOURS.soft, mostLines: 4 },
} satisfies Record<string, Lettering>;

/** Runs in the printing thread. */
export function drawTickets({ title, author, locale, sheets }: PrintJob): Promise<Buffer> {
  const doc = new PDFDocument({
    autoFirstPage: false,
    lang: locale,
    displayTitle: true,
    info: { Title: title, Author: author, Creator: 'Parterre' },
  });
  for (const sheet of sheets) {
    doc.addPage({ size: [PAGE.width, PAGE.height], margin: 0 });
    drawBelow(doc, sheet, drawCard(doc, sheet) + 2 * GAP);
  }
  doc.end();
  return buffer(doc);
}

/** The ticket itself, with its code on a stub. Returns where it ends. */
function drawCard(doc: Document, sheet: Sheet): number {
  let y = PAGE.margin + PADDING;
  for (const part of ['venue', 'title', 'when', 'address'] as const) {
    const text = block(doc, sheet[part], FACE.width, STYLES[part]);
    text.draw(FACE.x, y);
    y += text.height + 3;
  }
  y += GAP;
  const narrow = 52;
  const wide = FACE.width - (sheet.place.length - 1) * (narrow + GAP);
  y += drawRow(doc, sheet.place, y, [wide, narrow, narrow], STYLES.place) + GAP;
  const half = (FACE.width - GAP) / 2;
  for (let i = 0; i < sheet.facts.length; i += 2) {
    y += drawRow(doc, sheet.facts.slice(i, i + 2), y, [half, half], STYLES.fact) + GAP / 2;
  }

  const height = Math.max(LEAST_CARD_HEIGHT, y + GAP - PAGE.margin);
  const tear = PAGE.margin + CARD_WIDTH - STUB_WIDTH;
  doc
    .lineWidth(0.75)
    .roundedRect(PAGE.margin, PAGE.margin, CARD_WIDTH, height, 12)
    .stroke(COLOURS.soft);
  doc
    .moveTo(tear, PAGE.margin)
    .lineTo(tear, PAGE.margin + height)
    .dash(3, { space: 3 })
    .stroke()
    .undash();
  drawCode(doc, sheet, tear, PAGE.margin + height / 2);
  return PAGE.margin + height;
}

/** Facts side by side, each under its label. Returns the height. */
function drawRow(
  doc: Document,
  facts: readonly Fact[],
  y: number,
  widths: readonly number[],
  style: Lettering,
): number {
  let x = FACE.x;
  const heights = facts.map((fact, i) => {
    const label = block(doc, fact.label, widths[i], LABEL);
    const value = block(doc, fact.value, widths[i], style);
    label.draw(x, y);
    value.draw(x, y + label.height);
    x += widths[i] + GAP;
    return label.height + value.height;
  });
  return Math.max(0, ...heights);
}

function drawCode(doc: Document, { code, codeKind }: Sheet, left: number, middle: number): void {
  const width = STUB_WIDTH - GAP;
  const x = left + GAP / 2;
  let bottom = middle;
  if (codeKind !== 'none') {
    const picture = codePictureOf(codeKind, code);
    const scale = width / picture.width;
    const height = picture.height * scale;
    doc
      .save()
      .translate(x, middle - height / 2 - GAP)
      .scale(scale)
      .path(picture.path)
      .fill('#000')
      .restore();
    bottom += height / 2 - GAP / 2;
  }
  block(doc, code, width, { ...LABEL, size: 7 }).draw(x, bottom, 'centre');
}

/** The hall takes the room that the notes leave. */
function drawBelow(doc: Document, { hall, notes }: Sheet, top: number): void {
  const end = PAGE.height - PAGE.margin;
  const texts = notes.map((note) => block(doc, note, FULL_WIDTH, STYLES.note));
  let y = top;
  if (hall) {
    const caption = block(doc, hall.caption, FULL_WIDTH, STYLES.venue);
    caption.draw(FACE.x, y);
    y += caption.height + GAP;
    const spare = texts.reduce((left, text) => left - text.height - 4, end - y - 2 * GAP);
    const height = Math.max(HALL_HEIGHT.least, Math.min(HALL_HEIGHT.most, spare));
    drawHall(doc, hall, { x: FACE.x, y, width: FULL_WIDTH, height });
    y += height + 2 * GAP;
  }
  for (const text of texts) {
    if (y + text.height > end) return;
    text.draw(FACE.x, y);
    y += text.height + 4;
  }
}
