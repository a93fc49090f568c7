import { SaxesParser } from 'saxes';
import { identity, type Matrix } from 'transformation-matrix';
import { HallError, type HallErrorCode } from '../../model/index.ts';
import { MAX_DEPTH, MAX_ELEMENTS, MAX_ENTITY_CHARACTERS } from '../limits.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { resolvePercentages } from './percentages.ts';
import { Tags } from './tags.ts';
import { compose, parseTransform, placed, viewportMatrix } from './transform.ts';
import { type Place, placeOf, placeParams, type SvgElement } from './tree.ts';

export interface ParsedXml {
  readonly root: SvgElement;
  readonly styleSheets: readonly SvgElement[];
  readonly elementCount: number;
  readonly hasClones: boolean;
  /** Their transforms are ignored, as in a browser. */
  readonly badTransforms: readonly SvgElement[];
}

/** Elements whose text means something. Elsewhere it is indentation, and is not kept. */
const holdsText = rememberLast((name: string) => /^(?:text|tspan|textPath|style)$/.test(name));
const NO_CHILDREN: SvgElement['children'] = [];
const NO_TITLE = MAX_DEPTH + 1;
const ELEMENTS_IN_A_REPORT = 4_096;
const SYNTAX_ERROR = /^\d+:\d+: (.*?)\.?$/s;
const ENTITY = /<!ENTITY\s+([^\s%"']+)\s+(?:"([^"]*)"|'([^']*)')/g;
const CSS_TRANSFORM = /(?:^|;)\s*transform\s*:([^;]*)/;

export function parseXml(file: string, onProgress?: (share: number) => void): ParsedXml {
  // XML 1.1 allows control characters that would make the backdrop malformed.
  const parser = new SaxesParser({ defaultXMLVersion: '1.0', forceXMLVersion: true, xmlns: false });
  const tags = new Tags();
  const tree = new TreeBuilder(parser, () => onProgress?.(parser.position / file.length));
  // Browsers write this one when they save a drawing out of a page.
  parser.ENTITIES.nbsp = '\u00a0';
  // With an eighth handler, V8 keeps the parser's fields in a hash table, and it runs 5 times slower.
  parser.on('doctype', (doctype) => declareEntities(parser, doctype));
  parser.on('opentagstart', tags.start.bind(tags));
  parser.on('attribute', tags.read.bind(tags));
  parser.on('opentag', ({ attributes }) => tree.open(tags, tags.finish(attributes)));
  parser.on('closetag', tree.close.bind(tree));
  parser.on('text', tree.addText.bind(tree));
  parser.on('cdata', tree.addText.bind(tree));

  try {
    // A blank line before the declaration is a common slip, which XML does not forgive.
    parser.write(file.replace(/^(\s+)(<\?xml\s[^>]*>)/, '$2$1')).close();
  } catch (error) {
    const cause = error instanceof Error && SYNTAX_ERROR.exec(error.message)?.[1];
    throw cause ? errorAt(parser, 'bad-xml', `The XML is malformed or cut short: ${cause}`) : error;
  }
  const { roots, styleSheets, elementCount, hasClones, badTransforms } = tree;
  return { root: roots[0], styleSheets, elementCount, hasClones, badTransforms };
}

class TreeBuilder {
  readonly roots: SvgElement[] = [];
  readonly styleSheets: SvgElement[] = [];
  readonly badTransforms: SvgElement[] = [];
  elementCount = 0;
  hasClones = false;
  readonly #place: Place;
  readonly #reportProgress: () => void;
  #current: SvgElement | undefined;
  #depth = 0;
  /** The depth of the title being read, which is kept as a string and not as an element. */
  #titleDepth = NO_TITLE;

  constructor(place: Place, reportProgress: () => void) {
    this.#place = place;
    this.#reportProgress = reportProgress;
  }

  open(tag: Tags, attributes: SvgElement['attributes']): void {
    if (++this.#depth > MAX_DEPTH) {
      throw errorAt(
        this.#place,
        'too-deep',
        `Elements are nested more than ${MAX_DEPTH} deep`,
        MAX_DEPTH,
      );
    }
    if (++this.elementCount > MAX_ELEMENTS) {
      throw errorAt(
        this.#place,
        'too-complex',
        `The drawing has more than ${MAX_ELEMENTS} elements`,
        MAX_ELEMENTS,
      );
    }
    if (this.elementCount % ELEMENTS_IN_A_REPORT === 1) this.#reportProgress();
    const { name } = tag;
    if (!this.#current && name !== 'svg') {
      throw errorAt(this.#place, 'unknown-format', `The file holds <${name}>, not a drawing`);
    }
    if (this.#depth >= this.#titleDepth) return;
    if (name === 'title') this.#titleDepth = this.#depth;
    else this.#addElement(tag, attributes);
  }

  close(): void {
    const current = this.#current;
    if (this.#depth < this.#titleDepth) this.#current = current?.parent;
    else if (this.#depth === this.#titleDepth && current) {
      current.title = current.title.trim();
      this.#titleDepth = NO_TITLE;
    }
    this.#depth--;
  }

  addText(text: string): void {
    const current = this.#current;
    if (!current) return;
    if (this.#depth >= this.#titleDepth) current.title += text;
    else if (holdsText(current.name)) append(current, text);
  }

  #addElement({ name, x, y }: Tags, attributes: SvgElement['attributes']): void {
    const parent = this.#current;
    const read = transformOf(attributes);
    const own = read ?? undefined;
    const transform = parent && name === 'svg' ? compose(own, viewportMatrix(attributes)) : own;
    const element: SvgElement = {
      serial: this.elementCount,
      name,
      attributes,
      x,
      y,
      children: NO_CHILDREN,
      parent,
      title: '',
      rules: undefined,
      transform,
      matrix: placed(parent?.matrix ?? identity(), transform),
      line: this.#place.line,
      column: this.#place.column,
    };
    if (Number.isNaN(x + y)) resolvePercentages(element);
    if (read === null) this.badTransforms.push(element);
    if (name === 'style') this.styleSheets.push(element);
    if (name === 'use') this.hasClones = true;
    if (parent) append(parent, element);
    else this.roots.push(element);
    this.#current = element;
  }
}

function errorAt(place: Place, code: HallErrorCode, cause: string, limit?: number): HallError {
  return new HallError(code, `${cause} (${placeOf(place)}).`, { ...placeParams(place), limit });
}

/** Illustrator declares entities for its namespaces and styles. None may hold another. */
function declareEntities(parser: Place & Pick<SaxesParser, 'ENTITIES'>, doctype: string): void {
  let expanded = 0;
  for (const [, name, doubleQuoted, value = doubleQuoted] of doctype.matchAll(ENTITY)) {
    const isNested = /&[^#]/.test(value);
    const get = (): string => {
      expanded += value.length;
      if (!isNested && expanded <= MAX_ENTITY_CHARACTERS) return value;
      const cause = `Entities hold other entities, or over ${MAX_ENTITY_CHARACTERS} characters`;
      throw errorAt(parser, 'too-complex', cause, MAX_ENTITY_CHARACTERS);
    };
    Object.defineProperty(parser.ENTITIES, name, { get, configurable: true });
  }
}

/** Most elements have no children, and share one empty list. */
function append(parent: SvgElement, child: SvgElement | string): void {
  if (parent.children === NO_CHILDREN) parent.children = [child];
  else (parent.children as (SvgElement | string)[]).push(child);
}

const matrixOf = rememberLast(parseTransform);

/** Null if it is malformed. */
function transformOf({ transform, style }: SvgElement['attributes']): Matrix | null | undefined {
  if (transform !== undefined) return matrixOf(transform) ?? null;
  const css = style === undefined ? undefined : cssTransformOf(style);
  return css === undefined ? undefined : (matrixOf(css) ?? null);
}

const cssTransformOf = rememberLast((style: string) =>
  CSS_TRANSFORM.exec(style)?.[1].replace(/px|deg/g, ''),
);
