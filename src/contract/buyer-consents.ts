import { array, boolean, defaulted, type Infer, size, type } from 'superstruct';
import { Id } from './call.ts';

export const CheckboxList = defaulted(
  size(array(type({ id: Id, checked: boolean() })), 0, 100),
  [],
);

/** The ids of the ticked consents, rising. */
export const tickedIn = (list: Infer<typeof CheckboxList>): number[] =>
  [...new Set(list.filter(({ checked }) => checked).map(({ id }) => id))].sort((a, b) => a - b);

export const missingConsents = (
  asked: readonly { readonly id: number; readonly required: boolean }[],
  given: readonly number[],
): number[] =>
  asked.filter(({ id, required }) => required && !given.includes(id)).map(({ id }) => id);
