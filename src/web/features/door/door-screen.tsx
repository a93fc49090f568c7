import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { doorCountCall, findTicketsCall } from '../../../contract/staff/door.ts';
import { AwaitingPage } from '../../staff/page.tsx';
import { SearchForm } from '../../staff/search-form.tsx';
import { ShowingBadge, whenOf } from '../../staff/showing-phrases.tsx';
import { useStaffAnswer } from '../../staff/staff-calls.ts';
import { Button } from '../../ui/button.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { useFormats } from '../../ui/use-formats.ts';
import { Camera } from './camera.tsx';
import { useChecks } from './checks.ts';
import styles from './door-screen.module.css';
import { FoundTickets } from './found-tickets.tsx';
import { useHandScanner } from './hand-scanner.ts';
import { allowSound } from './signal.ts';
import { VerdictPanel } from './verdict-panel.tsx';

const COUNT_REFRESH_MS = 15_000;
/** Counting reads all the showing's tickets, so a stadium's doors do not ask after each scan. */
const MOST_RECOUNTED = 3000;
const TYPED_CODE = /^[\da-f]{16,}$/i;

export default function DoorScreen({ showingId }: { showingId: number }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [hasCamera, setCamera] = useState(false);
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const count = useStaffAnswer(doorCountCall, { showingId }, { refreshInterval: COUNT_REFRESH_MS });
  const found = useStaffAnswer(findTicketsCall, query ? { showingId, query } : null);
  const [latest, check] = useChecks(showingId, (checked) => {
    if ('ticketId' in checked) void found.refresh();
    if (count.value!.expected <= MOST_RECOUNTED) void count.refresh();
  });

  function scan(code: string): void {
    setTyped('');
    setQuery('');
    check({ code });
  }
  function search(text: string): void {
    if (TYPED_CODE.test(text)) scan(text);
    else if (text === query) void found.refresh();
    else setQuery(text);
  }
  useHandScanner(scan);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['click', 'keydown']) {
      window.addEventListener(type, allowSound, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  usePageTitle(t('staff.section.door'));

  if (!count.value) return <AwaitingPage reading={count} />;
  const { showing, admitted, expected } = count.value;
  return (
    <div className={styles.door}>
      <div className={styles.heading}>
        <div>
          <h1>{showing.title}</h1>
          <p>
            {whenOf(formats, showing)} <ShowingBadge showing={showing} /> ·{' '}
            <Link to="/door">{t('door.change')}</Link>
          </p>
        </div>
        <p className={styles.count}>
          <b>
            {formats.number(admitted)} / {formats.number(expected)}
          </b>{' '}
          <small>{t('door.admitted')}</small>
        </p>
      </div>
      <VerdictPanel check={latest} retry={() => check(latest!.presented)} />
      {hasCamera && <Camera onCode={scan} />}
      <Button look={hasCamera ? 'plain' : 'primary'} onClick={() => setCamera(!hasCamera)}>
        {t(hasCamera ? 'door.camera-off' : 'door.camera-on')}
      </Button>
      <SearchForm
        label={t('door.query')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        search={search}
      />
      {query && <FoundTickets reading={found} admit={(ticketId) => check({ ticketId })} />}
    </div>
  );
}
