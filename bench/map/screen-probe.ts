import type { Page } from '@playwright/test';

/** What a probed page has noted. Times are in milliseconds. */
interface Probe {
  /** When the seats were first painted, by `Date.now()`. */
  paintedAt?: number;
  /** The lengths of tasks over 50 ms that began after that. */
  readonly longTasks: number[];
  /** Set this to an empty list to have the length of every frame added. */
  frames?: number[];
  /** How many changes of single seats the live stream has brought. */
  seatChanges: number;
  /** From lifting a finger or button until the frame with the popover was presented. */
  popoverDelay?: number;
}

declare global {
  var probe: Probe;
}

/** Watches the pages that a tab opens from now on, without a change to the shop. */
export async function addProbe(page: Page): Promise<void> {
  // tsx wraps named functions in a helper of this name, which a page lacks.
  await page.addInitScript(`globalThis.__name = (named) => named; (${watch.toString()})()`);
}

function watch(): void {
  const noted: Probe = (globalThis.probe = { longTasks: [], seatChanges: 0 });
  let paintedAt = Infinity;
  let liftedAt = 0;

  new MutationObserver((_, observer) => {
    observer.disconnect();
    paintedAt = performance.now();
    noted.paintedAt = Date.now();
  }).observe(document, { subtree: true, attributeFilter: ['data-camera'] });

  new PerformanceObserver((entries) => {
    for (const task of entries.getEntries()) {
      if (task.startTime > paintedAt) noted.longTasks.push(task.duration);
    }
  }).observe({ type: 'longtask' });

  globalThis.EventSource = class extends EventSource {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener('change', ({ data }) => {
        const { taken, freed } = JSON.parse(data);
        noted.seatChanges += taken.length + freed.length;
      });
    }
  };

  let last = 0;
  const onFrame = (now: number): void => {
    noted.frames?.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);

  // Element Timing tells when the frame that holds a marker was presented.
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), true);
  const mark = ({ target }: Event): void => {
    const marker = Object.assign(document.createElement('span'), { textContent: '.' });
    marker.style.position = 'absolute';
    marker.setAttribute('elementtiming', 'marker');
    (target as Element).append(marker);
  };
  addEventListener('beforetoggle', mark, true);
  new PerformanceObserver((entries) => {
    noted.popoverDelay = entries.getEntries()[0].startTime - liftedAt;
  }).observe({ type: 'element' });
}
