/** Other sites that pages may use, by content security policy directive. */
export type PageSources = Partial<
  Record<
    'scriptSrc' | 'frameSrc' | 'formAction' | 'connectSrc' | 'imgSrc' | 'frameAncestors',
    readonly string[]
  >
>;

const SELF = "'self'";

/** Pages load nothing from elsewhere, and go in no one's frame, unless a setting asks for it. */
export function pagePolicy(extras: readonly PageSources[]): Record<string, string[]> {
  const policy: Record<string, string[]> = {
    defaultSrc: [SELF],
    // QR codes and the seat map's backdrop are data addresses.
    imgSrc: [SELF, 'data:', 'blob:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: [SELF],
    frameAncestors: [SELF],
  };
  for (const [directive, sources] of extras.flatMap((extra) => Object.entries(extra))) {
    policy[directive] = [...new Set([...(policy[directive] ?? [SELF]), ...sources])];
  }
  return policy;
}
