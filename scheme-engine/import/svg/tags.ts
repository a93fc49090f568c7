import type { SaxesAttributePlain } from 'saxes';
import { rememberLast } from '../../model/remember-last.ts';
import { GRAPHICS } from './allow-list.ts';
import { lengthOf } from './style.ts';
import { POSITION_ATTRIBUTES, type SvgElement } from './tree.ts';

/** The program's own string for a name compares at once. */
const COMMON_NAMES = new Map([...GRAPHICS, 'title'].map((name) => [name, name]));

/** Inherits nothing, yet is a fraction of the size of the hash table that the parser would make. */
class Attributes {
  [name: string]: string;
}
Object.setPrototypeOf(Attributes.prototype, null);
Reflect.deleteProperty(Attributes.prototype, 'constructor');

/** The tags of one name, and what the last of them said. */
interface Kind {
  readonly name: string;
  readonly position: readonly string[];
  /** `axis` is the attribute's index in `position`. */
  readonly written: { name: string; value: string; axis: number }[];
  count: number;
  attributes: SvgElement['attributes'];
}

/**
 * Reads opening tags. A seat's is much like the one before, and keeping each whole would cost more
 * than parsing it. So positions become numbers, and whatever else repeats is kept only once.
 */
export class Tags {
  x = 0;
  y = 0;
  readonly #kinds = new Map<string, Kind>();
  #kind = kindOf('');
  #count = 0;
  #isRepeat = false;

  readonly #kindOf = rememberLast((tag: string): Kind => {
    const kind = this.#kinds.get(tag) ?? kindOf(tag);
    this.#kinds.set(tag, kind);
    return kind;
  });

  /** With its prefix, unless that is `svg:`. */
  get name(): string {
    return this.#kind.name;
  }

  start(tag: { name: string; attributes: unknown }): void {
    tag.attributes = new Attributes();
    this.#kind = this.#kindOf(tag.name);
    this.x = this.y = this.#count = 0;
    this.#isRepeat = true;
  }

  read(attribute: SaxesAttributePlain): void {
    const { written, position } = this.#kind;
    const last = (written[this.#count++] ??= { name: '', value: '', axis: -1 });
    if (attribute.name !== last.name) {
      last.name = attribute.name;
      last.axis = position.indexOf(attribute.name);
      this.#isRepeat = false;
    }
    attribute.name = last.name;
    if (last.axis === 0) this.x = takeLength(attribute);
    else if (last.axis === 1) this.y = takeLength(attribute);
    if (attribute.value !== last.value) {
      last.value = attribute.value;
      this.#isRepeat = false;
    }
    attribute.value = last.value;
  }

  /** The attributes to keep, given those that the parser has collected. */
  finish(attributes: SvgElement['attributes']): SvgElement['attributes'] {
    const kind = this.#kind;
    if (!this.#isRepeat || this.#count !== kind.count) kind.attributes = attributes;
    kind.count = this.#count;
    return kind.attributes;
  }
}

function kindOf(tag: string): Kind {
  const local = tag.startsWith('svg:') ? tag.slice(4) : tag;
  const name = COMMON_NAMES.get(local) ?? local;
  const position = POSITION_ATTRIBUTES.get(name) ?? [];
  return { name, position, written: [], count: 0, attributes: new Attributes() };
}

function takeLength(attribute: SaxesAttributePlain): number {
  const length = lengthOf(attribute.value);
  if (!Number.isNaN(length)) attribute.value = '';
  return length;
}
