/** Whether seats so numbered may be side by side. Odd and even numbers may have a side each. */
export const areNext = (a: number, b: number): boolean =>
  Math.abs(a - b) === 1 || Math.abs(a - b) === 2;
