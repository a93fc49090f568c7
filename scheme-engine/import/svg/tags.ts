import type { SaxesAttributePlain } from 'saxes';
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

/** Ids are all different, so there must be an end to remembering. */
const MOST_WORDINGS = 5_000;

/** One attribute, after those that led to it. Tags that say the same take the same path. */
interface Wording {
  readonly name: string;
  readonly value: string;
  /** Of the tags that end here. */
  attributes: SvgElement['attributes'] | undefined;
  /** What has followed, by value. */
  sequels: Map<string, Wording> | undefined;
  lastSequel: Wording | undefined;
}

/** The tags of one name. */
interface Kind {
  readonly name: string;
  readonly position: readonly string[];
  readonly start: Wording;
  /** The last tag's attributes. `axis` is the index of one in `position`. */
  readonly last: { name: string; value: string; axis: number }[];
  wordings: number;
}

/**
 * Reads opening tags. A seat's is much like those before, and keeping each whole would cost more
 * than parsing it. So positions become numbers, and whatever else repeats is kept only once.
 */
export class Tags {
  x = 0;
  y = 0;
  readonly #kinds = new Map<string, Kind>();
  #tag = '';
  #kind = kindOf('');
  #count = 0;
  #wording: Wording | undefined;

  /** With its prefix, unless that is `svg:`. */
  get name(): string {
    return this.#kind.name;
  }

  start(tag: { name: string; attributes: unknown }): void {
    tag.attributes = new Attributes();
    if (tag.name !== this.#tag) {
      this.#tag = tag.name;
      const known = this.#kinds.get(tag.name);
      this.#kind = known ?? kindOf(tag.name);
      if (!known) this.#kinds.set(tag.name, this.#kind);
    }
    this.x = this.y = this.#count = 0;
    this.#wording = this.#kind.wordings < MOST_WORDINGS ? this.#kind.start : undefined;
  }

  read(attribute: SaxesAttributePlain): void {
    const last = (this.#kind.last[this.#count++] ??= { name: '', value: '', axis: -1 });
    if (attribute.name !== last.name) {
      last.name = attribute.name;
      last.axis = this.#kind.position.indexOf(attribute.name);
    }
    if (last.axis === 0) this.x = takeLength(attribute);
    else if (last.axis === 1) this.y = takeLength(attribute);
    if (attribute.value !== last.value) last.value = attribute.value;
    attribute.name = last.name;
    attribute.value = last.value;
    this.#wording &&= this.#sequel(this.#wording, last.name, last.value);
  }

  /** The attributes to keep, given those that the parser has collected. */
  finish(attributes: SvgElement['attributes']): SvgElement['attributes'] {
    return this.#wording ? (this.#wording.attributes ??= attributes) : attributes;
  }

  #sequel(before: Wording, name: string, value: string): Wording {
    let sequel = before.lastSequel;
    if (sequel?.value !== value) sequel = before.sequels?.get(value);
    if (sequel?.name !== name) {
      sequel = wordingOf(name, value);
      (before.sequels ??= new Map()).set(value, sequel);
      this.#kind.wordings++;
    }
    return (before.lastSequel = sequel);
  }
}

function kindOf(tag: string): Kind {
  const local = tag.startsWith('svg:') ? tag.slice(4) : tag;
  const name = COMMON_NAMES.get(local) ?? local;
  const position = POSITION_ATTRIBUTES.get(name) ?? [];
  return { name, position, start: wordingOf('', ''), last: [], wordings: 0 };
}

function wordingOf(name: string, value: string): Wording {
  return { name, value, attributes: undefined, sequels: undefined, lastSequel: undefined };
}

function takeLength(attribute: SaxesAttributePlain): number {
  const length = lengthOf(attribute.value);
  if (!Number.isNaN(length)) attribute.value = '';
  return length;
}
