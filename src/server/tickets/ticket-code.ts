import { renderSVG } from 'uqr';
import { randomKey } from '../random-key.ts';

/** The standard asks for this many blank modules around a QR code. */
const QUIET_ZONE = 4;

/** Capitals and digits make the smallest QR code. */
export const newTicketCode = (): string => randomKey().toUpperCase();

export function qrCodeAddress(code: string): string {
  const svg = renderSVG(code, { ecc: 'M', border: QUIET_ZONE, pixelSize: 1 })
    // Smoothed edges leave pale seams between modules, and some browsers draw no unsized image.
    .replace('<svg ', '<svg width="360" height="360" shape-rendering="crispEdges" ');
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}
