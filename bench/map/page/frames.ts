export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export async function idleFor(frames: number): Promise<void> {
  for (let i = 0; i < frames; i++) await nextFrame();
}

/**
 * Milliseconds from the start of `work` until its result is on the screen. A marker is added to
 * the frame that holds the result, and Element Timing tells when that frame was presented, after
 * rasterising and compositing.
 */
export async function timeToPresent(work: () => unknown): Promise<number> {
  // Just after a frame, so that every renderer has as long until the next one.
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  const presented = new Promise<number>((resolve) => {
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      resolve(entries.getEntries()[0].startTime);
    }).observe({ type: 'element' });
  });
  const marker = Object.assign(document.createElement('div'), { className: 'marker' });
  marker.textContent = '.';
  marker.setAttribute('elementtiming', 'marker');

  const start = performance.now();
  await work();
  document.body.append(marker);
  const time = (await presented) - start;
  marker.remove();
  return time;
}
