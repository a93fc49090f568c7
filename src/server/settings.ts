/** Environment variables, trimmed, without those that are empty. Each subject reads its own. */
export type Environment = Readonly<Partial<Record<string, string>>>;

export const withoutBlanks = (env: NodeJS.ProcessEnv): Environment =>
  Object.fromEntries(
    Object.entries(env)
      .map(([name, value]) => [name, value?.trim()])
      .filter(([, value]) => value),
  );

/** A setting that the operator must mend. The message names it, but never repeats a secret. */
export class SettingError extends Error {
  override readonly name = 'SettingError';
}

export const listIn = (value: string | undefined): string[] => value?.split(/[\s,]+/) ?? [];

/** Reads `https://host[:port]`, and nothing longer. */
export function originIn(name: string, value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new SettingError(
    `${name} takes an address such as https://tickets.example.org, with no path.`,
  );
}
