import JsBarcode from 'jsbarcode';
import { encode } from 'uqr';

/** A code's dark modules as one SVG path, in a box that includes the blank that scanners need. */
export interface CodePicture {
  readonly width: number;
  readonly height: number;
  readonly path: string;
}

const QUIET_ZONE = { qr: 4, barcode: 10 };
const BAR_HEIGHT = 70;

export function codePictureOf(kind: 'qr' | 'barcode', code: string): CodePicture {
  if (kind === 'qr') {
    const { size, data } = encode(code, { ecc: 'M', border: QUIET_ZONE.qr });
    const rows = data.map((row, y) => runsOf(row.map(Number).join(''), y, 1));
    return { width: size, height: size, path: rows.join('') };
  }
  const drawn = { encodings: [] as { data: string }[] };
  JsBarcode(drawn, code, { format: 'CODE128' });
  const blank = '0'.repeat(QUIET_ZONE.barcode);
  const modules = blank + drawn.encodings[0].data + blank;
  return { width: modules.length, height: BAR_HEIGHT, path: runsOf(modules, 0, BAR_HEIGHT) };
}

function runsOf(modules: string, y: number, height: number): string {
  return [...modules.matchAll(/1+/g)]
    .map(({ index, 0: { length } }) => `M${index} ${y}h${length}v${height}h-${length}z`)
    .join('');
}

export function dataAddressOf({ width, height, path }: CodePicture): string {
  // Smoothed edges leave pale seams between modules, and some browsers draw no unsized image.
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * 10}" height="${height * 10}" ` +
    `viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">` +
    `<path fill="#fff" d="M0 0h${width}v${height}H0z"/><path d="${path}"/></svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}
