/** Neighbouring seats mostly repeat one value, so the last answer is kept. */
export function rememberingLast<Result>(
  work: (value: string) => Result,
): (value: string) => Result {
  let last: { value: string; result: Result } | undefined;
  return (value) => {
    if (last?.value !== value) last = { value, result: work(value) };
    return last.result;
  };
}
