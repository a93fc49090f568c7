import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { PAGES } from '../../contract/pages.ts';
import { signOut, useAccount } from '../api/account.ts';
import { type Rule, useSetup } from '../api/setup.ts';
import { inLanguage } from '../i18n/address.ts';
import { Icon } from '../ui/icon.tsx';
import { lazyPart } from '../ui/lazy-part.tsx';
import styles from './header.module.css';

const RuleDialog = lazyPart(() => import('../features/rules/rule-dialog.tsx'));

const BOOK =
  'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5Zm0 0v13';
const PERSON = 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20c1-7 14-7 15 0Z';

export function RulesMenu(): ReactNode {
  const { t } = useTranslation();
  const { rules, hasContacts } = useSetup();
  const [read, setRead] = useState<Rule>();
  return (
    <>
      <Dropdown label={t('shell.rules')} icon={BOOK}>
        {rules.map((rule) =>
          rule.text === null ? (
            <a key={rule.address} href={inLanguage(rule.address)} target="_blank" rel="noreferrer">
              {rule.title}
            </a>
          ) : (
            <button key={rule.address} type="button" onClick={() => setRead(rule)}>
              {rule.title}
            </button>
          ),
        )}
        {hasContacts && <Link to={PAGES.contacts}>{t('shell.contacts')}</Link>}
        <Link to={PAGES['find-order']}>{t('shell.find-order')}</Link>
      </Dropdown>
      {read && <RuleDialog rule={read} onClose={() => setRead(undefined)} />}
    </>
  );
}

export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  return (
    <Dropdown label={t('account.title')} icon={PERSON} filled={account !== undefined}>
      {account ? (
        <>
          <small>{account.email}</small>
          <Link to={PAGES.account}>{t('account.open')}</Link>
          <button type="button" onClick={signOut}>
            {t('account.sign-out')}
          </button>
        </>
      ) : (
        <>
          <Link to={PAGES['sign-in']}>{t('account.sign-in')}</Link>
          <Link to={PAGES.register}>{t('account.register')}</Link>
        </>
      )}
    </Dropdown>
  );
}

interface DropdownProps {
  readonly label: string;
  readonly icon: string;
  readonly filled?: boolean;
  readonly children: ReactNode;
}

const hide = ({ currentTarget }: MouseEvent<HTMLElement>): void => currentTarget.hidePopover();

function Dropdown({ label, icon, filled, children }: DropdownProps): ReactNode {
  const id = useId();
  return (
    <>
      <button type="button" className={styles.control} popoverTarget={id} data-filled={filled}>
        <Icon path={icon} />
        <span>{label}</span>
      </button>
      <div id={id} popover="auto" className={styles.dropdown} onClickCapture={hide}>
        {children}
      </div>
    </>
  );
}
