const collator = new Intl.Collator('en', { numeric: true });

/** 2 before 10 before 10A. Most labels are plain numbers, which need not wait for the collator. */
export const compareLabels = (a: string, b: string): number =>
  Number(a) - Number(b) || collator.compare(a, b);
