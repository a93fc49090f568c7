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
  /** Of the tags that end here. */
  attributes: SvgElement['attributes'] | undefined;
  /** What has followed, by value. */
  sequels: Map<string, Wording> | undefined;
}

/** What the last tag had in one place among its attributes. */
interface Slot {
  name: string;
  value: string;
  /** Its index in the kind's `position`. */
  axis: number;
  wording: Wording | undefined;
}

/** The tags of one name. */
interface Kind {
  readonly name: string;
  readonly position: readonly string[];
  /** The first stands for the name itself. */
  readonly slots: Slot[];
  /** How many attributes the last tag had. */
  count: number;
  wordings: number;
}

/**
 * Reads opening tags. A seat's is much like those before, and keeping each whole would cost more
 * than parsing it. So positions become numbers, and whatever else repeats is kept only once.
 */
export class Tags {
  readonly #position = new Float64Array(2);
  readonly #kinds = new Map<string, Kind>();
  #tag = '';
  #kind = kindOf('');
  #count = 0;
  /** Whether the tag has so far said what the last of its kind did. */
  #isRepeat = true;

  /** With its prefix, unless that is `svg:`. */
  get name(): string {
    return this.#kind.name;
  }

  get x(): number {
    return this.#position[0];
  }

  get y(): number {
    return this.#position[1];
  }

  start(tag: { name: string; attributes: unknown }): void {
    tag.attributes = new Attributes();
    if (tag.name !== this.#tag) {
      this.#tag = tag.name;
      const known = this.#kinds.get(tag.name);
      this.#kind = known ?? kindOf(tag.name);
      if (!known) this.#kinds.set(tag.name, this.#kind);
    }
    this.#position[0] = this.#position[1] = this.#count = 0;
    this.#isRepeat = true;
  }

  read(attribute: SaxesAttributePlain): void {
    const kind = this.#kind;
    const at = ++this.#count;
    if (at === kind.slots.length) kind.slots.push(slotOf(undefined));
    const slot = kind.slots[at];
    if (attribute.name !== slot.name) {
      slot.name = attribute.name;
      slot.axis = kind.position.indexOf(attribute.name);
      this.#isRepeat = false;
    }
    if (slot.axis >= 0) {
      const length = (this.#position[slot.axis] = lengthOf(attribute.value));
      if (!Number.isNaN(length)) attribute.value = '';
    }
    if (attribute.value !== slot.value) {
      slot.value = attribute.value;
      this.#isRepeat = false;
    }
    attribute.name = slot.name;
    attribute.value = slot.value;
    if (!this.#isRepeat || at > kind.count) slot.wording = wordingAt(kind, at);
  }

  /** The attributes to keep, given those that the parser has collected. */
  finish(attributes: SvgElement['attributes']): SvgElement['attributes'] {
    const { wording } = this.#kind.slots[(this.#kind.count = this.#count)];
    return wording ? (wording.attributes ??= attributes) : attributes;
  }
}

function wordingAt(kind: Kind, at: number): Wording | undefined {
  const before = kind.slots[at - 1].wording;
  if (!before || kind.wordings > MOST_WORDINGS) return undefined;
  const { name, value } = kind.slots[at];
  const known = before.sequels?.get(value);
  if (known?.name === name) return known;
  const wording = wordingOf(name);
  (before.sequels ??= new Map()).set(value, wording);
  kind.wordings++;
  return wording;
}

function kindOf(tag: string): Kind {
  const local = tag.startsWith('svg:') ? tag.slice(4) : tag;
  const name = COMMON_NAMES.get(local) ?? local;
  const position = POSITION_ATTRIBUTES.get(name) ?? [];
  return { name, position, slots: [slotOf(wordingOf(name))], count: 0, wordings: 0 };
}

const slotOf = (wording: Wording | undefined): Slot => ({ name: '', value: '', axis: -1, wording });

const wordingOf = (name: string): Wording => ({ name, attributes: undefined, sequels: undefined });
