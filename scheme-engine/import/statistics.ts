const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export function sampleOf<Item>(items: readonly Item[], size: number): readonly Item[] {
  if (items.length <= size) return items;
  return sampledIndexes(items.length, size).map((index) => items[index]);
}

/** Steps of the golden ratio never fall in with the length of a row, as even steps might. */
export function sampledIndexes(count: number, size: number): number[] {
  const indexes: number[] = [];
  for (let i = 0; i < Math.min(count, size); i++) {
    indexes.push(count <= size ? i : Math.floor(((i * GOLDEN_RATIO) % 1) * count));
  }
  return indexes;
}

export const median = (values: readonly number[]): number =>
  Float64Array.from(values).sort()[values.length >> 1];

/** The share of items for which something holds; 0 if there are none. */
export function shareOf<Item>(
  items: readonly Item[],
  holds: (item: Item, index: number) => unknown,
): number {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (holds(items[i], i)) count++;
  return count / Math.max(1, items.length);
}

export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  // Items mostly come in runs of one key, which need one look-up and one copy.
  let start = 0;
  let key = undefined as Key;
  for (let end = 0; end <= items.length; end++) {
    const next = end < items.length ? keyOf(items[end], end) : key;
    if (end > start && (next !== key || end === items.length)) {
      const group = groups.get(key);
      if (group) while (start < end) group.push(items[start++]);
      else groups.set(key, items.slice(start, (start = end)));
    }
    key = next;
  }
  return groups;
}

/** Like `filter`, but with no copy if all pass, as nearly always when the items are seats. */
export function keeping<Item>(
  items: readonly Item[],
  passes: (item: Item) => boolean,
): readonly Item[] {
  return items.every(passes) ? items : items.filter(passes);
}

/** The first of the items with the highest score. */
export function bestOf<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}
