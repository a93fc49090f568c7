import type { Block } from './blocks.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import { mark, type Run } from './runs.ts';

const LARGEST_CRUMB = 5;
/** Beside a smaller block, a few seats may well be a box. */
const SMALLEST_HOST = 100;

export interface HostBlock {
  readonly block: Block;
  readonly crumbs: Run[];
}

/** A few seats just outside a large block, such as a wheelchair space, are no sector of their own. */
export function gatherCrumbs(hood: Neighbourhood, blocks: readonly Block[]): HostBlock[] {
  const hosts = blocks.map((block): HostBlock => ({ block, crumbs: [] }));
  const sizes = blocks.map((block) => block.flat().reduce((sum, run) => sum + run.length, 0));
  const isCrumb = (block: Block, index: number): boolean =>
    block.length === 1 && sizes[index] <= LARGEST_CRUMB;
  if (!blocks.some(isCrumb)) return hosts;
  const blockOf = new Int32Array(hood.count);
  for (const [index, block] of blocks.entries()) {
    for (const run of block.flat()) mark(run, index, blockOf);
  }

  return hosts.filter(({ block }, index) => {
    if (!isCrumb(block, index)) return true;
    const beside = block[0]
      .flat()
      .flatMap((seat) => [...hood.neighboursOf(seat)])
      .find((other) => sizes[blockOf[other]] >= SMALLEST_HOST);
    if (beside !== undefined) hosts[blockOf[beside]].crumbs.push(...block[0]);
    return beside === undefined;
  });
}
