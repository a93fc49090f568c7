import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { is } from 'superstruct';
import { Link } from 'wouter';
import { showingsCall } from '../../contract/staff/showings.ts';
import { IsoDay } from '../../contract/staff/staff-call.ts';
import { TextField } from '../ui/field.tsx';
import { Placeholder } from '../ui/placeholder.tsx';
import { SelectField } from '../ui/select-field.tsx';
import { useFormats } from '../ui/use-formats.ts';
import styles from './page.module.css';
import { Awaiting } from './page.tsx';
import { ShowingBadge, whenOf } from './showing-phrases.tsx';
import { useStaffAnswer } from './staff-calls.ts';

/** Each showing leads to `base` and its id. */
export function ShowingList({ base }: { base: string }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [from, setFrom] = useState('');
  const [event, setEvent] = useState('');
  const reading = useStaffAnswer(
    showingsCall,
    { from: is(from, IsoDay) ? from : undefined, eventId: event ? Number(event) : undefined },
    { keepPreviousData: true },
  );
  if (!reading.value) return <Awaiting reading={reading} />;
  const { events, showings, more } = reading.value;
  return (
    <>
      <div className={styles.fields}>
        <SelectField
          label={t('staff.showings.event')}
          value={event}
          onChange={({ target }) => setEvent(target.value)}
        >
          <option value="">{t('staff.all')}</option>
          {events.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('staff.showings.from')}
          type="date"
          value={from}
          onChange={({ target }) => setFrom(target.value)}
        />
      </div>
      {showings.length === 0 ? (
        <Placeholder title={t('staff.showings.none')} />
      ) : (
        <ul className={styles.list}>
          {showings.map((showing) => (
            <li key={showing.id}>
              <Link to={`${base}/${showing.id}`} className={styles.item}>
                <span className={styles.main}>
                  <b>{showing.title}</b>
                  <span>{whenOf(formats, showing)}</span>
                  <small>{showing.venue}</small>
                </span>
                <ShowingBadge showing={showing} />
                {!showing.cancelled && (
                  <small>
                    {t('staff.showings.left', { number: formats.number(showing.left) })}
                  </small>
                )}
              </Link>
            </li>
          ))}
        </ul>
      )}
      {more && <p className={styles.soft}>{t('staff.showings.more')}</p>}
    </>
  );
}
