import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { SeatMap } from '../../../../scheme-engine/view/index.ts';
import type { Mount } from '../renderer.ts';

export const mount: Mount = async (host, picture) => {
  const root = createRoot(host);
  const render = (paints: Uint8Array): void => {
    const colours = { ...picture.colours, paints };
    flushSync(() => root.render(<SeatMap {...picture} colours={colours} label="Seats" />));
  };
  const backdropDrawn = new Promise<void>((resolve) => {
    new MutationObserver((_, observer) => {
      if (!host.querySelector('[aria-busy=false]')) return;
      observer.disconnect();
      resolve();
    }).observe(host, { subtree: true, attributeFilter: ['aria-busy'] });
  });
  render(picture.colours.paints);
  await backdropDrawn;
  return render;
};
