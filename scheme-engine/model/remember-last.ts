/** For work that neighbouring seats, or one frame after another, ask for with the same arguments. */
export function rememberLast<A, Result, B = void>(
  work: (a: A, b: B) => Result,
): (a: A, b: B) => Result {
  let last: { readonly a: A; readonly b: B; readonly result: Result } | undefined;
  return (a, b) => {
    if (!last || last.a !== a || last.b !== b) last = { a, b, result: work(a, b) };
    return last.result;
  };
}
