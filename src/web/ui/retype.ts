const isTyped = (character: string): boolean => !/[\s().+-]/.test(character);

/**
 * Rewrites what a field holds, and returns the new text. The caret keeps as many typed characters
 * after it as before, where React alone would send it to the end.
 */
export function retype(input: HTMLInputElement, rewrite: (typed: string) => string): string {
  const { value, selectionEnd } = input;
  const text = rewrite(value);
  if (text === value) return text;
  let after = value
    .slice(selectionEnd ?? value.length)
    .split('')
    .filter(isTyped).length;
  let caret = text.length;
  while (after > 0 && caret > 0) if (isTyped(text[--caret])) after--;
  while (caret > 0 && caret < text.length && !isTyped(text[caret - 1])) caret--;
  input.value = text;
  input.setSelectionRange(caret, caret);
  return text;
}

/** Puts digits in the places of a mask's `x`, and ends at the last of them. */
export function fillMask(mask: string, digits: string): string {
  let used = 0;
  return mask.replaceAll(/[^x]*x/g, (part) =>
    used < digits.length ? part.replace('x', digits[used++]) : '',
  );
}

export const digitsOf = (text: string): string => text.replaceAll(/\D/g, '');
