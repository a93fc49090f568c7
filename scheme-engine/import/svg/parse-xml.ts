import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { identity, type Matrix } from 'transformation-matrix';
import { HallError, type HallErrorCode } from '../../model/index.ts';
import { MAX_DEPTH, MAX_ELEMENTS, MAX_ENTITY_CHARACTERS } from '../limits.ts';
import { rememberingLast } from '../remember.ts';
import { GRAPHICS } from './allow-list.ts';
import { compose, parseTransform, placed, viewportMatrix } from './transform.ts';
import { placeOf, placeParams, type SvgElement } from './tree.ts';

export interface ParsedXml {
  readonly root: SvgElement;
  readonly styleSheets: readonly SvgElement[];
  readonly elementCount: number;
  readonly hasClones: boolean;
  /** Their transforms are ignored, as in a browser. */
  readonly badTransforms: readonly SvgElement[];
}

/** Elements whose text means something. Elsewhere it is indentation, and is not kept. */
const HOLDS_TEXT = new Set(['text', 'tspan', 'textPath', 'style']);
const COMMON_NAMES = new Map([...GRAPHICS, 'title'].map((name) => [name, name]));
const NO_CHILDREN: SvgElement['children'] = [];
const ELEMENTS_IN_A_REPORT = 4_096;
/** Objects made from this inherit nothing, yet are smaller than those with no prototype at all. */
const NOTHING: object = Object.create(null);
const ENTITY = /<!ENTITY\s+([^\s%"']+)\s+(?:"([^"]*)"|'([^']*)')/g;
const CSS_TRANSFORM = /(?:^|;)\s*transform\s*:([^;]*)/;

export function parseXml(file: string, onProgress?: (share: number) => void): ParsedXml {
  // XML 1.1 allows control characters that would make the backdrop malformed.
  const parser = new SaxesParser({ defaultXMLVersion: '1.0', forceXMLVersion: true, xmlns: false });
  const roots: SvgElement[] = [];
  const styleSheets: SvgElement[] = [];
  const badTransforms: SvgElement[] = [];
  let open: SvgElement | undefined;
  let depth = 0;
  /** The depth of the title being read, which is kept as a string and not as an element. */
  let titleDepth = Infinity;
  let count = 0;
  let hasClones = false;

  function fail(code: HallErrorCode, cause: string, limit?: number): never {
    throw new HallError(code, `${cause} (${placeOf(parser)}).`, { ...placeParams(parser), limit });
  }

  function openElement(tag: SaxesTagPlain): void {
    if (++depth > MAX_DEPTH) {
      fail('too-deep', `Elements are nested more than ${MAX_DEPTH} deep`, MAX_DEPTH);
    }
    if (++count > MAX_ELEMENTS) {
      fail('too-complex', `The drawing has more than ${MAX_ELEMENTS} elements`, MAX_ELEMENTS);
    }
    if (count % ELEMENTS_IN_A_REPORT === 1) onProgress?.(parser.position / file.length);
    const name = localNameOf(tag.name);
    if (!open && name !== 'svg') fail('unknown-format', `The file holds <${name}>, not a drawing`);
    if (name === 'title' && depth < titleDepth) titleDepth = depth;
    if (depth < titleDepth) addElement(name, tag.attributes);
  }

  /** The parser's own object for attributes is a hash table, several times the size of this one. */
  function startTag(tag: { attributes: unknown }): void {
    tag.attributes = Object.create(NOTHING);
  }

  function addElement(name: string, attributes: SvgElement['attributes']): void {
    const read = transformOf(attributes);
    const own = read ?? undefined;
    const transform = open && name === 'svg' ? compose(own, viewportMatrix(attributes)) : own;
    const element: SvgElement = {
      serial: count,
      name,
      attributes,
      children: NO_CHILDREN,
      parent: open,
      title: '',
      rules: undefined,
      transform,
      matrix: placed(open?.matrix ?? identity(), transform),
      line: parser.line,
      column: parser.column,
    };
    if (read === null) badTransforms.push(element);
    if (name === 'style') styleSheets.push(element);
    hasClones ||= name === 'use';
    if (open) append(open, element);
    else roots.push(element);
    open = element;
  }

  function closeElement(): void {
    if (depth < titleDepth) open = open?.parent;
    else if (depth === titleDepth && open) {
      open.title = open.title.trim();
      titleDepth = Infinity;
    }
    depth--;
  }

  function addText(text: string): void {
    if (!open) return;
    if (depth >= titleDepth) open.title += text;
    else if (HOLDS_TEXT.has(open.name)) append(open, text);
  }

  /** Illustrator declares entities for its namespaces and styles. None may hold another. */
  function declareEntities(doctype: string): void {
    let expanded = 0;
    for (const [, name, doubleQuoted, value = doubleQuoted] of doctype.matchAll(ENTITY)) {
      const isNested = /&[^#]/.test(value);
      const get = (): string => {
        expanded += value.length;
        if (!isNested && expanded <= MAX_ENTITY_CHARACTERS) return value;
        const cause = `Entities hold other entities, or over ${MAX_ENTITY_CHARACTERS} characters`;
        return fail('too-complex', cause, MAX_ENTITY_CHARACTERS);
      };
      Object.defineProperty(parser.ENTITIES, name, { get, configurable: true });
    }
  }

  // Browsers write this one when they save a drawing out of a page.
  parser.ENTITIES.nbsp = '\u00a0';
  // With an eighth handler, V8 keeps the parser's fields in a hash table, and it runs 5 times slower.
  parser.on('error', ({ message }) => {
    fail('bad-xml', `The XML is malformed or cut short: ${message.replace(/^\d+:\d+: |\.$/g, '')}`);
  });
  parser.on('doctype', declareEntities);
  parser.on('opentagstart', startTag);
  parser.on('opentag', openElement);
  parser.on('closetag', closeElement);
  parser.on('text', addText);
  parser.on('cdata', addText);

  // A blank line before the declaration is a common slip, which XML does not forgive.
  parser.write(file.replace(/^(\s+)(<\?xml\s[^>]*>)/, '$2$1')).close();
  return { root: roots[0], styleSheets, elementCount: count, hasClones, badTransforms };
}

/** Most elements have no children, and share one empty list. */
function append(parent: SvgElement, child: SvgElement | string): void {
  if (parent.children === NO_CHILDREN) parent.children = [child];
  else (parent.children as (SvgElement | string)[]).push(child);
}

/** The table returns the program's own string for a name, which compares at once. */
const localNameOf = rememberingLast((tag) => {
  const name = tag.startsWith('svg:') ? tag.slice(4) : tag;
  return COMMON_NAMES.get(name) ?? name;
});

const matrixOf = rememberingLast(parseTransform);

/** Null if it is malformed. */
function transformOf({ transform, style }: SvgElement['attributes']): Matrix | null | undefined {
  if (transform !== undefined) return matrixOf(transform) ?? null;
  const css = style === undefined ? undefined : cssTransformOf(style);
  return css === undefined ? undefined : (matrixOf(css) ?? null);
}

const cssTransformOf = rememberingLast((style) =>
  CSS_TRANSFORM.exec(style)?.[1].replace(/px|deg/g, ''),
);
