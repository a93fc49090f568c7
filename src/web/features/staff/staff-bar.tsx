import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { type Member, signOutCall } from '../../../contract/staff/access.ts';
import { flaggedCall } from '../../../contract/staff/orders.ts';
import { useSetup } from '../../api/setup.ts';
import { FormDialog } from '../../staff/form.tsx';
import { callStaff, useStaffAnswer } from '../../staff/staff-calls.ts';
import { Badge } from '../../ui/badge.tsx';
import styles from './staff-bar.module.css';

const SECTIONS = [
  ['showings', '/staff/showings'],
  ['orders', '/staff/orders'],
  ['flagged', '/staff/flagged'],
  ['customers', '/staff/customers'],
  ['export', '/staff/export'],
  ['halls', '/preview'],
  ['team', '/staff/team'],
  ['log', '/staff/log'],
  ['door', '/door'],
] as const;

const FLAGGED_REFRESH_MS = 60_000;

interface Props {
  readonly member: Member | null | undefined;
  /** The choice of language. */
  readonly children: ReactNode;
}

export function StaffBar({ member, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { name } = useSetup();
  const [path] = useLocation();
  return (
    <div className={styles.bar}>
      <Link to={member ? '/staff' : '/'} className={styles.shop}>
        {name}
      </Link>
      {member?.role === 'manager' && !path.startsWith('/door/') && <Sections path={path} />}
      {children}
      {member && (
        <FormDialog
          opener={t('staff.sign-out')}
          title={member.name}
          action={t('staff.sign-out')}
          // A new page forgets all that this one has read.
          submit={() => callStaff(signOutCall, {}).then(() => location.reload())}
        >
          <p>{t('staff.sign-out-about', { email: member.email })}</p>
        </FormDialog>
      )}
    </div>
  );
}

function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function Sections({ path }: { path: string }): ReactNode {
  const { t } = useTranslation();
  const flagged = useStaffAnswer(flaggedCall, {}, { refreshInterval: FLAGGED_REFRESH_MS }).value;
  return (
    <nav className={styles.sections} aria-label={t('staff.title')}>
      {SECTIONS.map(([section, address]) => (
        <Link
          key={section}
          to={address}
          {...(path.startsWith(address) && { 'aria-current': 'page', ref: reveal })}
        >
          {t(`staff.section.${section}`)}
          {section === 'flagged' && flagged && flagged.length > 0 && (
            <Badge tone="danger">{flagged.length}</Badge>
          )}
        </Link>
      ))}
    </nav>
  );
}
