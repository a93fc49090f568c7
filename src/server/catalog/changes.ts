import { isDeepStrictEqual } from 'node:util';

export interface CatalogChange {
  readonly action: 'add' | 'change' | 'remove';
  readonly subject: string;
  /** For a change to a showing, which showing of the subject. */
  readonly showing?: string;
  readonly fields?: readonly string[];
}

/** Compares what is stored with what would be. */
export function changeOf(
  subject: string,
  before: object | undefined,
  given: object,
): CatalogChange[] {
  if (!before) return [{ action: 'add', subject }];
  const [was, is] = [before, given].map((value) => JSON.parse(JSON.stringify(value)));
  const fields = Object.keys({ ...was, ...is }).filter(
    (name) => !isDeepStrictEqual(was[name], is[name]),
  );
  return fields.length > 0 ? [{ action: 'change', subject, fields }] : [];
}

const SIGNS = { add: '+', change: '~', remove: '-' };

/** A line for each change, with the showings of an event that change alike on one. */
export function describeChanges(changes: readonly CatalogChange[]): string[] {
  const lines = new Map<string, CatalogChange[]>();
  for (const change of changes) {
    const key = JSON.stringify([change.action, change.subject, change.fields, !change.showing]);
    if (lines.has(key)) lines.get(key)!.push(change);
    else lines.set(key, [change]);
  }
  return [...lines.values()].map((alike) => {
    const [{ action, subject, showing, fields }] = alike;
    const which =
      alike.length > 1
        ? `${alike.length} showings, ${showing} to ${alike.at(-1)!.showing}`
        : showing;
    return `${SIGNS[action]} ${subject}${which ? `, ${which}` : ''}${fields ? `: ${fields.join(', ')}` : ''}`;
  });
}
