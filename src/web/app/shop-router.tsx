import type { ReactNode } from 'react';
import { type AroundNavHandler, type BaseLocationHook, Router } from 'wouter';
import { navigate, usePathname } from 'wouter/use-browser-location';
import { useSetup } from '../api/setup.ts';
import { outlivesPage } from '../api/token.ts';
import { inLanguage } from '../i18n/address.ts';

/** A screen and its subject, such as /scheme/theatre. The rest of the path is the screen's own. */
export const pageOf = (path: string): string => path.split('/', 3).join('/');

/** Every link and every move inside the shop keeps the page's language. */
const useLocationInLanguage: BaseLocationHook = () => [
  usePathname(),
  (to: string, options?: { replace?: boolean }) => navigate(inLanguage(to), options),
];
useLocationInLanguage.hrefs = (address) => inLanguage(address);

/** A host site learns of a move only from a page load. */
const loadEachPage: AroundNavHandler = (move, to, options) => {
  const address = inLanguage(to);
  const staysOnPage = pageOf(new URL(address).pathname) === pageOf(location.pathname);
  if (staysOnPage || !outlivesPage()) move(to, options);
  else location[options?.replace ? 'replace' : 'assign'](address);
};

export function ShopRouter({ children }: { children: ReactNode }): ReactNode {
  const { isIntegration } = useSetup();
  return (
    <Router hook={useLocationInLanguage} aroundNav={isIntegration ? loadEachPage : undefined}>
      {children}
    </Router>
  );
}
