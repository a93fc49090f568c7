import { lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { SIGN_IN_PATH } from '../../contract/staff/access.ts';
import { PublishHall } from '../features/staff/publish-hall.tsx';
import { SignInScreen } from '../features/staff/sign-in.tsx';
import { StaffBar } from '../features/staff/staff-bar.tsx';
import { needTexts } from '../i18n/language.ts';
import { AwaitingPage } from '../staff/page.tsx';
import { useSession } from '../staff/staff-calls.ts';
import { NotFoundPage } from '../ui/placeholder.tsx';
import { LanguageSelect } from './language-select.tsx';

await needTexts('staff');

const PreviewScreen = lazy(() =>
  needTexts('preview').then(() => import('../features/preview/preview-screen.tsx')),
);
const ShowingsScreen = lazy(() => import('../features/staff-showings/showings-screen.tsx'));
const ShowingScreen = lazy(() => import('../features/staff-showings/showing-screen.tsx'));
const OrdersScreen = lazy(() => import('../features/staff-orders/orders-screen.tsx'));
const OrderScreen = lazy(() => import('../features/staff-orders/order-screen.tsx'));
const FlaggedScreen = lazy(() => import('../features/staff-orders/flagged-screen.tsx'));
const CustomerScreen = lazy(() => import('../features/staff-orders/customer-screen.tsx'));
const ExportScreen = lazy(() => import('../features/staff-orders/export-screen.tsx'));
const TeamScreen = lazy(() => import('../features/staff/team-screen.tsx'));
const LogScreen = lazy(() => import('../features/staff/log-screen.tsx'));
const ChooseShowingScreen = lazy(() => import('../features/door/choose-showing-screen.tsx'));
const DoorScreen = lazy(() => import('../features/door/door-screen.tsx'));

/** Everything under /preview, /staff and /door. Anyone may use the preview. */
export default function StaffScreens(): ReactNode {
  const session = useSession();
  const member = session.value;
  const isManager = member?.role === 'manager';
  return (
    <>
      <StaffBar member={member}>
        <LanguageSelect />
      </StaffBar>
      <Switch>
        <Route path="/preview">
          <PreviewScreen
            renderPublish={isManager ? (hall) => <PublishHall {...hall} /> : undefined}
          />
        </Route>
        <Route path={SIGN_IN_PATH} component={SignInScreen} />
        <Route>
          {member === undefined && <AwaitingPage reading={session} />}
          {member === null && <SignInScreen />}
          {member && <MemberScreens isManager={isManager} />}
        </Route>
      </Switch>
    </>
  );
}

function MemberScreens({ isManager }: { isManager: boolean }): ReactNode {
  return (
    <Switch>
      <Route path="/door" component={ChooseShowingScreen} />
      <Route path="/door/:id">{({ id }) => <DoorScreen key={id} showingId={+id} />}</Route>
      {!isManager && <Redirect to="/door" replace />}
      <Route path="/staff">
        <Redirect to="/staff/showings" replace />
      </Route>
      <Route path="/staff/showings" component={ShowingsScreen} />
      <Route path="/staff/showings/:id">{({ id }) => <ShowingScreen key={id} id={+id} />}</Route>
      <Route path="/staff/orders" component={OrdersScreen} />
      <Route path="/staff/orders/:id">{({ id }) => <OrderScreen key={id} id={+id} />}</Route>
      <Route path="/staff/flagged" component={FlaggedScreen} />
      <Route path="/staff/customers" component={CustomerScreen} />
      <Route path="/staff/export" component={ExportScreen} />
      <Route path="/staff/team" component={TeamScreen} />
      <Route path="/staff/log" component={LogScreen} />
      <Route>
        <NotFoundPage />
      </Route>
    </Switch>
  );
}
