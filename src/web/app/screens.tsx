import { Component, type ComponentType, lazy, type ReactNode, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { type PageName, PAGES, STAFF_PAGES } from '../../contract/pages.ts';
import { NetworkFailure } from '../api/call-error.ts';
import { ErrorPage, NotFoundPage } from '../ui/placeholder.tsx';
import { pageOf } from './shop-router.tsx';

/** It is given the parts of its path. */
type Screen = ComponentType<any>;

const screen = (load: () => Promise<{ default: Screen }>): Screen =>
  lazy(() =>
    load().catch((cause: unknown) => {
      throw new NetworkFailure('A screen could not be loaded', { cause });
    }),
  );

const SCREENS: Record<PageName, Screen> = {
  poster: screen(() => import('../features/poster/poster-screen.tsx')),
  scheme: screen(() => import('../features/scheme/scheme-screen.tsx')),
  event: screen(() => import('../features/event/event-screen.tsx')),
  cart: screen(() => import('../features/cart/cart-screen.tsx')),
  nominal: screen(() => import('../features/nominal/nominal-screen.tsx')),
  order: screen(() => import('../features/order/order-screen.tsx')),
  return: screen(() => import('../features/return/return-screen.tsx')),
  declined: screen(() => import('../features/order/declined-screen.tsx')),
  ticket: screen(() => import('../features/order/ticket-screen.tsx')),
  'find-order': screen(() => import('../features/order/find-order-screen.tsx')),
  rules: screen(() => import('../features/rules/rules-screen.tsx')),
  contacts: screen(() => import('../features/contacts/contacts-screen.tsx')),
  account: screen(() => import('../features/account/account-screen.tsx')),
  'sign-in': screen(() => import('../features/account/sign-in-screen.tsx')),
  register: screen(() => import('../features/account/register-screen.tsx')),
  enter: screen(() => import('../features/account/enter-screen.tsx')),
  mailbox: screen(() => import('../features/mailbox/mailbox-screen.tsx')),
};
const StaffScreens = screen(() => import('./staff-screens.tsx'));

/**
 * There is no Suspense here: React keeps a fallback up for 300 ms, however soon the screen comes.
 * Without one, the old screen stays until the new one is ready.
 */
export function Screens(): ReactNode {
  const [path] = useLocation();
  return (
    <CrashGuard key={pageOf(path)}>
      <StartAtTop />
      <Switch>
        {Object.entries(SCREENS).map(([name, Screen]) => (
          <Route key={name} path={PAGES[name as PageName]}>
            {(params) => <Screen {...params} />}
          </Route>
        ))}
        <Route path={STAFF_PAGES}>{() => <StaffScreens />}</Route>
        <Route>
          <NotFoundPage />
        </Route>
      </Switch>
    </CrashGuard>
  );
}

/** On Back or Forward the browser puts the buyer where they were. wouter announces the other moves. */
let lastMove: string | undefined;
for (const move of ['popstate', 'pushState', 'replaceState']) {
  addEventListener(move, () => (lastMove = move));
}

function StartAtTop(): ReactNode {
  useEffect(() => {
    if (lastMove !== 'popstate') window.scrollTo(0, 0);
    // The link that was followed has gone, and a screen reader would be left with nothing to say.
    if (lastMove === 'pushState' && document.activeElement === document.body) {
      document.querySelector('main')!.focus({ preventScroll: true });
    }
  }, []);
  return null;
}

class CrashGuard extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <ErrorPage error={error} retry={() => location.reload()} />;
  }
}
