import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  literal,
  object,
  optional,
  size,
  string,
  union,
} from 'superstruct';
import { Edit } from '../edit/index.ts';
import { HallError } from '../model/index.ts';
import { parseJson } from './json.ts';
import { MAX_DEPTH } from './limits.ts';
import { decodeText } from './text.ts';

/** Where one of a seat's labels comes from. */
const source = {
  from: enums(['attribute', 'title', 'text', 'nearby-text', 'colour', 'geometry', 'none']),
  /** The attribute. */
  name: optional(string()),
  /** Look this many groups above the seat. */
  up: optional(size(integer(), 0, MAX_DEPTH)),
  /** Take one piece: by place (1 or -2 for `15` of `p-15-8`), or by name (`row` of `Row 15`). */
  part: optional(union([integer(), string()])),
  /** Take all the pieces from the first up to `part`. */
  leading: optional(boolean()),
};

/** `otherwise` is for the seats of which the first source says nothing. */
const LabelRule = object({ ...source, otherwise: optional(object(source)) });

const LabelRules = object({
  sector: LabelRule,
  row: LabelRule,
  seat: LabelRule,
  zone: optional(LabelRule),
});

/** What staff have decided about a plan. It names no element, so it outlives a touch-up. */
export const Mapping = object({
  version: literal(1),
  /** Kinds of shape, overruling what the import takes for seats. */
  seats: optional(array(string())),
  notSeats: optional(array(string())),
  /** Without them, the first proposal is used. */
  labels: optional(LabelRules),
  /** Someone has checked labels that were proposed or guessed. */
  confirmed: optional(boolean()),
  edits: optional(array(Edit)),
});

export type LabelRule = Infer<typeof LabelRule>;
export type LabelRules = Infer<typeof LabelRules>;
export type Mapping = Infer<typeof Mapping>;

export const NO_DECISIONS: Mapping = { version: 1 };

export function readMapping(bytes: Uint8Array): Mapping {
  const [error, mapping] = Mapping.validate(parseJson(decodeText(bytes)));
  if (mapping) return mapping;
  const place = error.path.join('.');
  throw new HallError('bad-mapping', `This is not a valid mapping. ${error.message}.`, { place });
}
