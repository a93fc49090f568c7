import { parseScheme } from '../../scheme-engine/model/index.ts';
import { type MapTheme, TAKEN } from '../../scheme-engine/view/types.ts';
import type { BenchPage, RendererName, Timings } from '../job.ts';
import { idleFor, timeToPresent } from './frames.ts';
import { timeGesture } from './gesture.ts';
import type { Mount, Repaint } from './renderer.ts';

const MODULES: Record<RendererName, () => Promise<{ mount: Mount }>> = {
  empty: () => import('./renderers/empty.ts'),
  parterre: () => import('./renderers/parterre.tsx'),
  svg: () => import('./renderers/svg.ts'),
  konva: () => import('./renderers/konva.tsx'),
  pixi: () => import('./renderers/pixi.ts'),
};

const THEME: MapTheme = {
  dark: false,
  background: '#faf7f2',
  taken: '#d5d0c8',
  selected: '#1f1b16',
  text: '#1f1b16',
  mutedText: '#6b645a',
  fontFamily: 'sans-serif',
};

const SETTLING_FRAMES = 30;

let run: () => Promise<Timings>;

/** Loads the renderer's code and decodes the hall, neither of which is timed. */
const prepare: BenchPage['prepare'] = async (name, { scheme, paints, palette, changes, focus }) => {
  const { mount } = await MODULES[name]();
  const hall = parseScheme(scheme);
  const host = document.querySelector<HTMLElement>('#host') ?? document.body;
  const changed = paints.slice();
  for (const seat of changes) changed[seat] = TAKEN;
  // The first text on a page loads its font, which is no renderer's doing.
  await timeToPresent(() => undefined);

  run = async () => {
    let repaint: Repaint;
    await idleFor(SETTLING_FRAMES);
    const firstPaint = await timeToPresent(async () => {
      repaint = await mount(host, { hall, colours: { paints, palette }, theme: THEME });
    });
    await idleFor(SETTLING_FRAMES);
    const frames = await timeGesture(hall, focus);
    const change = await timeToPresent(() => repaint(changed, changes));
    return { firstPaint, frames, change };
  };
};

globalThis.bench = { prepare, run: () => run() };
