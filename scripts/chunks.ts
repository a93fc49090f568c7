import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const source = (path: string): string =>
  normalizePath(fileURLToPath(new URL(`../${path}`, import.meta.url)));

const PAGE = source('src/web/index.html');
const HALL_SCREEN = source('src/web/features/scheme/scheme-screen.tsx');
const FEATURES = source('src/web/features/');
const ENGINE = source('scheme-engine/');
const VIEW = source('scheme-engine/view/');

/**
 * Left alone, the bundler splits a hall's page into three dozen files, which a browser fetches six
 * at a time over HTTP/1.1. Each group here takes its modules' imports along, so their order counts.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = ['shell', 'model', 'map'].map((name) => ({
  name: (id, graph) => (chunkOf(id, graph) === name ? name : null),
}));

/** What a hall's page shares with others joins the shell, unless it needs a part of the engine. */
function chunkOf(id: string, graph: Graph): string | null {
  if (importsOf(PAGE, graph).has(id)) return 'shell';
  if (!importsOf(HALL_SCREEN, graph).has(id)) return null;
  if (id.endsWith('.css')) return 'shell';
  if (id.startsWith(FEATURES) || id.includes('/node_modules/')) return null;
  const needs = (folder: string): boolean =>
    [...importsOf(id, graph)].some((each) => each.startsWith(folder));
  if (needs(VIEW)) return 'map';
  return needs(ENGINE) ? 'model' : 'shell';
}

/** The module and all that must be loaded before it runs. */
function importsOf(root: string, graph: Graph): Set<string> {
  const ids = new Set([root]);
  for (const id of ids)
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(next);
  return ids;
}
