import { inLanguage } from '../i18n/address.ts';

let frame: HTMLIFrameElement | undefined;

/** The buyer's own order page does the printing, from a frame out of sight. */
export function printTickets(orderHash: string): void {
  frame?.remove();
  frame = document.createElement('iframe');
  frame.className = 'visually-hidden';
  frame.inert = true;
  frame.src = inLanguage(`/order/${orderHash}?print`);
  document.body.prepend(frame);
}
