import type { SaxesAttributePlain } from 'saxes';
import { rememberLast } from '../../model/remember-last.ts';
import { GRAPHICS } from './allow-list.ts';

/** The program's own string for a name compares at once. */
const COMMON_NAMES = new Map([...GRAPHICS, 'title'].map((name) => [name, name]));

/** Inherits nothing, yet is a fraction of the size of the hash table that the parser would make. */
class Attributes {
  [name: string]: string;
}
Object.setPrototypeOf(Attributes.prototype, null);
Reflect.deleteProperty(Attributes.prototype, 'constructor');

interface TagKind {
  readonly name: string;
  /** Those of the last tag of this name. */
  readonly attributes: SaxesAttributePlain[];
}

/**
 * A seat's tag is much like the one before. Where it repeats a name or a value, it gets the same
 * string and not a copy, which halves the memory of a drawing and makes comparisons instant.
 */
export class Tags {
  readonly #kinds = new Map<string, TagKind>();
  #kind: TagKind = { name: '', attributes: [] };
  #position = 0;

  readonly #kindOf = rememberLast((tag: string): TagKind => {
    const known = this.#kinds.get(tag);
    if (known) return known;
    const name = tag.startsWith('svg:') ? tag.slice(4) : tag;
    const kind = { name: COMMON_NAMES.get(name) ?? name, attributes: [] };
    this.#kinds.set(tag, kind);
    return kind;
  });

  /** Of the tag being read. With its prefix, unless that is `svg:`. */
  get name(): string {
    return this.#kind.name;
  }

  start(tag: { name: string; attributes: unknown }): void {
    tag.attributes = new Attributes();
    this.#kind = this.#kindOf(tag.name);
    this.#position = 0;
  }

  share(attribute: SaxesAttributePlain): void {
    const last = (this.#kind.attributes[this.#position++] ??= attribute);
    if (attribute.name === last.name) attribute.name = last.name;
    else last.name = attribute.name;
    if (attribute.value === last.value) attribute.value = last.value;
    else last.value = attribute.value;
  }
}
