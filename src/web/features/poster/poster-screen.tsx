import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { afishaCall } from '../../../contract/poster.ts';
import { useAccount } from '../../api/account.ts';
import { useAnswer } from '../../api/use-answer.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, Placeholder } from '../../ui/placeholder.tsx';
import { EventList } from './event-list.tsx';
import { FilterBar } from './filter-bar.tsx';
import { eventsMatching, filtersIn, isAnySet, NO_FILTERS } from './filters.ts';
import { MenuTabs, SectionStrip } from './menus.tsx';
import styles from './poster-screen.module.css';
import { type Menu, type Section, toPoster } from './poster.ts';
import { useFilters } from './use-filters.ts';

/** The item with this id, or the first when the address names none. */
const chosenOf = <Item extends { id: string }>(items: readonly Item[], id: string | null) =>
  items.find((item) => id === null || item.id === id);

export default function PosterScreen(): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const { value, error, refresh } = useAnswer(afishaCall, { lang: useLanguage() }, toPoster);
  if (!value) return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;

  const { menus } = value;
  if (menus.length === 0) return <NothingToShow title={t('poster.nothing')} />;
  const [id, sid] = [query.get('id'), query.get('sid')];
  const menu = chosenOf(
    menus.filter(({ sections }) => chosenOf(sections, sid)),
    id,
  );
  if (menu) return <Poster menus={menus} menu={menu} section={chosenOf(menu.sections, sid)!} />;
  return (
    <NothingToShow title={t('shell.failed')}>
      <ButtonLink to="/">{t('shell.home')}</ButtonLink>
    </NothingToShow>
  );
}

function NothingToShow(props: { title: string; children?: ReactNode }): ReactNode {
  usePageTitle(props.title);
  return <Placeholder heading="h1" {...props} />;
}

interface PosterProps {
  readonly menus: readonly Menu[];
  readonly menu: Menu;
  readonly section: Section;
}

function Poster({ menus, menu, section }: PosterProps): ReactNode {
  const { t } = useTranslation();
  usePageTitle(menu.heading);
  const account = useAccount();
  const [saved, change] = useFilters();
  const filters = filtersIn(saved, menu, section, account !== undefined);
  const covered = useMemo(() => {
    const usable = account?.subscriptions.filter(({ visitsLeft }) => visitsLeft > 0) ?? [];
    return new Set(usable.flatMap(({ events }) => events.map(({ hash }) => hash)));
  }, [account]);
  const events = eventsMatching(section.events, filters, covered);
  const reset = (): void => change(NO_FILTERS);

  return (
    <div className={styles.poster}>
      <h1 className="visually-hidden">{menu.heading}</h1>
      <div className={styles.masthead}>
        <p>{t('poster.heading')}</p>
        {menus.length > 1 && <MenuTabs menus={menus} chosen={menu} />}
      </div>
      {menu.sections.length > 1 && <SectionStrip key={menu.id} menu={menu} chosen={section} />}
      <FilterBar
        filters={filters}
        change={change}
        reset={isAnySet(filters) ? reset : undefined}
        tags={section.tags}
        offersDays={menu.filtersByDate}
        offersSubscriptions={account !== undefined}
      />
      <h2 className="visually-hidden">{section.heading}</h2>
      <output className="visually-hidden">{t('poster.found', { count: events.length })}</output>
      {events.length > 0 ? (
        <EventList
          events={events}
          selection={JSON.stringify([section.id, filters])}
          menu={menu}
          look={section.look}
          bySubscription={filters.bySubscription}
        />
      ) : (
        <Placeholder heading="h3" title={t('poster.empty')}>
          <Button look="plain" onClick={reset}>
            {t('poster.reset')}
          </Button>
        </Placeholder>
      )}
    </div>
  );
}
