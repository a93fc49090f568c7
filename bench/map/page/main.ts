import { parseScheme } from '../../../scheme-engine/model/index.ts';
import { TAKEN } from '../../../scheme-engine/view/types.ts';
import { type BenchPage, type RendererName, THEME } from '../job.ts';
import { idleFor, timeToPresent } from './frames.ts';
import { holdMidGesture, timeGesture } from './gesture.ts';
import type { Mount, Repaint } from './renderer.ts';

const MODULES: Record<RendererName, () => Promise<{ mount: Mount }>> = {
  empty: () => import('./renderers/empty.ts'),
  parterre: () => import('./renderers/parterre.tsx'),
  svg: () => import('./renderers/svg.ts'),
  konva: () => import('./renderers/konva.tsx'),
  pixi: () => import('./renderers/pixi.ts'),
  openlayers: () => import('./renderers/openlayers.ts'),
  seatmapCanvas: () => import('./renderers/seatmap-canvas.ts'),
};

const SETTLING_FRAMES = 30;

globalThis.prepareBench = async (name, { scheme, paints, palette, changes, focus }) => {
  const { mount } = await MODULES[name]();
  const hall = parseScheme(scheme);
  const host = document.querySelector<HTMLElement>('#host') ?? document.body;
  const changed = paints.slice();
  for (const seat of changes) changed[seat] = TAKEN;
  // The first text on a page loads its font, which is no renderer's doing.
  await timeToPresent(() => undefined);

  let repaint: Repaint;
  const page: BenchPage = {
    async firstPaint() {
      await idleFor(SETTLING_FRAMES);
      return timeToPresent(async () => {
        repaint = await mount(host, { hall, colours: { paints, palette }, theme: THEME });
      });
    },
    async gesture() {
      await idleFor(SETTLING_FRAMES);
      return timeGesture(hall, focus);
    },
    change: () => timeToPresent(() => repaint(changed, changes)),
    holdMidGesture: () => holdMidGesture(hall, focus),
  };
  globalThis.bench = page;
};
