import { memo, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useSetup } from '../../api/setup.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { AgeBadge, Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { Composition, Summary } from './card-texts.tsx';
import styles from './event-card.module.css';
import { type CardLook, isInStock, type PosterEvent } from './poster.ts';
import { cut, daySpan, timeSpan } from './spans.ts';

const IMAGE_WIDTH = 215;

interface EventCardProps {
  readonly event: PosterEvent;
  readonly look: CardLook;
  /** For the end of every link to the event. */
  readonly query: string;
  readonly openCalendar: (event: PosterEvent) => void;
}

export const EventCard = memo(function EventCard(props: EventCardProps): ReactNode {
  const { event, look, query, openCalendar } = props;
  const { t } = useTranslation();
  const formats = useFormats();
  const { showsYouthCardBadges } = useSetup();
  const titleId = useId();
  const { showings, venue, ticketsLeft, lowestPrice } = event;
  const link = isInStock(ticketsLeft) ? event.path + query : undefined;
  const times = look.showsTimes ? timeSpan(showings) : '';
  const place = cut([venue.name, venue.address].filter(Boolean).join(', '), look.addressLength);
  const title = cut(event.title, look.titleLength);
  const isTitleCut = title !== event.title;
  const image = look.showsImages ? event.image : undefined;

  return (
    <article className={styles.card} data-image={image !== undefined}>
      <div className={styles.title}>
        <h3 id={titleId} aria-label={isTitleCut ? event.title : undefined}>
          {link ? <Link to={link}>{title}</Link> : title}
          <span className={styles.tooltip} data-tooltip={event.title} aria-hidden="true" />
        </h3>
        {event.infoAddress && (
          <a
            href={event.infoAddress}
            target="_blank"
            rel="noreferrer"
            aria-label={t('poster.about', { title: event.title })}
          >
            <Icon name="info" />
          </a>
        )}
      </div>
      {image && (
        <Picture link={link}>
          <img
            src={image}
            alt=""
            width={IMAGE_WIDTH}
            height={IMAGE_WIDTH}
            loading="lazy"
            decoding="async"
          />
        </Picture>
      )}
      <p className={styles.badges}>
        <AgeBadge age={event.age} />
        {event.takesYouthCard && showsYouthCardBadges && (
          <Badge tone="caution">{t('payment.youth-card')}</Badge>
        )}
        {event.hasSignLanguage && <Badge tone="success">{t('poster.sign-language')}</Badge>}
      </p>
      <div className={styles.facts}>
        <button
          type="button"
          aria-haspopup="dialog"
          aria-describedby={titleId}
          onClick={() => openCalendar(event)}
        >
          <Icon name="calendar" />
          <span>
            <u>{daySpan(formats, showings[0].day, showings.at(-1)!.day)}</u>{' '}
            {times && <span>{times}</span>}
          </span>
        </button>
        {look.addressLength > 0 && (
          <p>
            <Icon name="pin" />
            {venue.map ? (
              <a href={venue.map} target="_blank" rel="noreferrer" title={t('poster.map')}>
                {place}
              </a>
            ) : (
              place
            )}
          </p>
        )}
      </div>
      <div className={styles.about}>
        {look.summaryLength > 0 && <Summary text={event.summary} look={look} />}
        {look.showsComposition && <Composition event={event} />}
      </div>
      <div className={styles.buy}>
        <p>
          {lowestPrice !== null && (
            <b>
              {lowestPrice > 0
                ? t('poster.from', { price: formats.money(lowestPrice) })
                : t('poster.free')}
            </b>
          )}
          {ticketsLeft === 0 && <small>{t('poster.no-tickets')}</small>}
          {isInStock(ticketsLeft) && event.showsCount && (
            <small>{ticketCount(t, formats, ticketsLeft)}</small>
          )}
        </p>
        {link ? (
          <ButtonLink to={link} look="primary" aria-describedby={titleId}>
            {t('poster.buy')}
          </ButtonLink>
        ) : (
          <Button disabled>{t(ticketsLeft === 'soon' ? 'poster.soon' : 'poster.buy')}</Button>
        )}
      </div>
    </article>
  );
});

/** The title and the button lead to the same page, so this link is for pointers alone. */
function Picture({ link, children }: { link?: string; children: ReactNode }): ReactNode {
  if (!link) return <div className={styles.picture}>{children}</div>;
  return (
    <Link to={link} className={styles.picture} tabIndex={-1} aria-hidden="true">
      {children}
    </Link>
  );
}
