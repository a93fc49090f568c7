import { Component, lazy, type ReactNode, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { NetworkFailure } from '../api/call-error.ts';
import type { SchemeAddress } from '../api/showing.ts';
import { ErrorPage, NotFoundPage } from '../ui/placeholder.tsx';

function unreachable(cause: unknown): never {
  throw new NetworkFailure('A screen could not be loaded', { cause });
}

const PosterScreen = lazy(() => import('../features/poster/poster-screen.tsx').catch(unreachable));
const SchemeScreen = lazy(() => import('../features/scheme/scheme-screen.tsx').catch(unreachable));
const OrderScreen = lazy(() => import('../features/order/order-screen.tsx').catch(unreachable));
const RulesScreen = lazy(() => import('../features/rules/rules-screen.tsx').catch(unreachable));
const EventScreen = lazy(() => import('../features/event/event-screen.tsx').catch(unreachable));
const CartScreen = lazy(() => import('../features/cart/cart-screen.tsx').catch(unreachable));
const NominalScreen = lazy(() =>
  import('../features/nominal/nominal-screen.tsx').catch(unreachable),
);
const ReturnScreen = lazy(() => import('../features/return/return-screen.tsx').catch(unreachable));
const DeclinedScreen = lazy(() =>
  import('../features/order/declined-screen.tsx').catch(unreachable),
);
const TicketScreen = lazy(() => import('../features/order/ticket-screen.tsx').catch(unreachable));
const FindOrderScreen = lazy(() =>
  import('../features/order/find-order-screen.tsx').catch(unreachable),
);
const StaffScreens = lazy(() => import('./staff-screens.tsx').catch(unreachable));

/**
 * There is no Suspense here: React keeps a fallback up for 300 ms, however soon the screen comes.
 * Without one, the old screen stays until the new one is ready.
 */
export function Screens(): ReactNode {
  // A screen and its subject, such as /scheme/theatre. The rest of the path is the screen's own.
  const page = useLocation()[0].split('/', 3).join('/');
  return (
    <CrashGuard key={page}>
      <StartAtTop />
      <Switch>
        <Route path="/" component={PosterScreen} />
        <Route<SchemeAddress> path="/scheme/:hash/:day?/:time?">
          {(params) => <SchemeScreen {...params} />}
        </Route>
        <Route path="/event/:hash/:day?/:time?">{() => <EventScreen />}</Route>
        <Route path="/cart">{() => <CartScreen />}</Route>
        <Route path="/nominal-tickets/:hash">{() => <NominalScreen />}</Route>
        <Route path="/order/return/:hash">{() => <ReturnScreen />}</Route>
        <Route path="/order/declined/:hash">{() => <DeclinedScreen />}</Route>
        <Route path="/ticket/:hash">{() => <TicketScreen />}</Route>
        <Route path="/find-order">{() => <FindOrderScreen />}</Route>
        <Route path="/order/:hash">{({ hash }) => <OrderScreen hash={hash} />}</Route>
        <Route path="/rules/:name">{({ name }) => <RulesScreen name={name} />}</Route>
        <Route path={/^\/(preview|staff|door)(\/|$)/}>{() => <StaffScreens />}</Route>
        <Route>
          <NotFoundPage />
        </Route>
      </Switch>
    </CrashGuard>
  );
}

function StartAtTop(): ReactNode {
  useEffect(() => {
    window.scrollTo(0, 0);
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
