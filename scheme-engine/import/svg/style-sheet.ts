import { compile, type Options } from 'css-select';
import { parse, type Selector, SelectorType } from 'css-what';
import { compile as parseCss } from 'stylis';
import { HallError } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { MAX_STYLE_STEPS } from '../limits.ts';
import { areStyledAlike, IMPORTANT } from './style.ts';
import { type Declarations, type SvgElement, textOf, walk } from './tree.ts';

interface Rule {
  /** Later rules win. */
  readonly rank: number;
  readonly matches: (element: SvgElement) => boolean;
  readonly declarations: Declarations;
}

/** A still picture has no hover or focus, and drawing programs write no other selectors. */
const WEIGHTS: Partial<Record<SelectorType, number>> = {
  [SelectorType.Attribute]: 100,
  [SelectorType.Tag]: 1,
  [SelectorType.Universal]: 0,
  [SelectorType.Descendant]: 0,
  [SelectorType.Child]: 0,
};
const ID_WEIGHT = 10_000;
const LONGEST_SELECTOR = 32;

/** Works out which rules apply to each element, so that the sheets themselves can be dropped. */
export function applyStyleSheets(root: SvgElement, sheets: readonly SvgElement[]): void {
  let steps = 0;
  const step = (): void => {
    if (++steps <= MAX_STYLE_STEPS) return;
    const message = `The style sheets take more than ${MAX_STYLE_STEPS} steps to apply.`;
    throw new HallError('too-complex', message, { limit: MAX_STYLE_STEPS });
  };
  const byKey = rulesByKey(sheets.map(textOf), { xmlMode: true, adapter: adapterFor(step) });
  const merged = new Map<Rule | string, Declarations>();

  let last: SvgElement | undefined;
  walk(root, (element) => {
    element.rules = last && areStyledAlike(element, last) ? last.rules : rulesOf(element);
    last = element;
  });

  function rulesOf(element: SvgElement): Declarations | undefined {
    const { id, class: classes = '' } = element.attributes;
    const keys = ['', element.name, ...(id ? [`#${id}`] : []), ...classKeysOf(classes)];
    const rules: Rule[] = [];
    for (const key of keys) {
      for (const rule of byKey.get(key) ?? []) {
        step();
        if (rule.matches(element)) rules.push(rule);
      }
    }
    if (rules.length === 0) return undefined;
    const key = rules.length === 1 ? rules[0] : rules.map(({ rank }) => rank).join();
    const declarations = merged.get(key) ?? cascade(rules, step);
    merged.set(key, declarations);
    return declarations;
  }
}

const classKeysOf = rememberLast((classes: string) =>
  classes.split(/\s+/).map((name) => `.${name}`),
);

/** Filed under what their last part asks for, so that an element meets only those that may fit. */
function rulesByKey(
  sheets: readonly string[],
  options: Options<SvgElement, SvgElement>,
): Map<string, Rule[]> {
  const byKey = new Map<string, Rule[]>();
  let order = 0;
  for (const { type, props, children } of sheets.flatMap(parseSheet)) {
    if (type !== 'rule' || typeof children === 'string') continue;
    const declarations = new Map(
      children.flatMap((child) =>
        typeof child.props === 'string' && typeof child.children === 'string'
          ? [[child.props.toLowerCase(), child.children.trim()] as const]
          : [],
      ),
    );
    for (const selector of [props].flat().flatMap(parseSelector)) {
      const weight = selector.reduce((sum, part) => sum + weightOf(part), 0);
      if (Number.isNaN(weight) || selector.length > LONGEST_SELECTOR) continue;
      const key = keyOf(selector[selector.length - 1]);
      const rules = byKey.get(key) ?? [];
      const matches = compile([selector], options);
      rules.push({ rank: weight * 2 ** 32 + order++, matches, declarations });
      byKey.set(key, rules);
    }
  }
  return byKey;
}

/** A browser skips what it cannot parse, and so do these two. */
function parseSheet(css: string): ReturnType<typeof parseCss> {
  try {
    return parseCss(css);
  } catch {
    return [];
  }
}

function parseSelector(text: string): Selector[][] {
  try {
    return parse(text);
  } catch {
    return [];
  }
}

function weightOf(part: Selector): number {
  if ('namespace' in part && part.namespace !== null) return NaN;
  return keyOf(part).startsWith('#') ? ID_WEIGHT : (WEIGHTS[part.type] ?? NaN);
}

function keyOf(part: Selector): string {
  if (part.type === SelectorType.Tag) return part.name;
  // The parser marks `.a` and `#a`, as against `[class^=a]`, in this way.
  if (part.type !== SelectorType.Attribute || part.ignoreCase !== 'quirks') return '';
  return (part.name === 'id' ? '#' : '.') + part.value;
}

function cascade(rules: readonly Rule[], step: () => void): Declarations {
  const result = new Map<string, string>();
  for (const { declarations } of rules.toSorted((a, b) => a.rank - b.rank)) {
    for (const [name, value] of declarations) {
      step();
      if (value.endsWith(IMPORTANT) || !result.get(name)?.endsWith(IMPORTANT)) {
        result.set(name, value);
      }
    }
  }
  return new Map([...result].map(([name, value]) => [name, value.replace(IMPORTANT, '').trim()]));
}

function adapterFor(step: () => void): Options<SvgElement, SvgElement>['adapter'] {
  return {
    isTag: (_node): _node is SvgElement => true,
    getName: ({ name }) => name,
    getAttributeValue: ({ attributes }, name) => attributes[name],
    hasAttrib: ({ attributes }, name) => name in attributes,
    getParent({ parent }) {
      step();
      return parent ?? null;
    },
    // Only the selectors that `WEIGHTS` leaves out would call these.
    getChildren: () => [],
    getSiblings: () => [],
    getText: () => '',
    removeSubsets: (nodes) => nodes,
  };
}
