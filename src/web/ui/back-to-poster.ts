import { atom, useAtomValue, useSetAtom } from 'jotai';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute, useSearch } from 'wouter';
import { PAGES } from '../../contract/pages.ts';
import { useSetup } from '../api/setup.ts';

const posterSearchAtom = atom('');

/** For a component that stays while the screens change. */
export function useRememberPoster(): void {
  const [isPoster] = useRoute(PAGES.poster);
  const search = useSearch();
  const remember = useSetAtom(posterSearchAtom);
  useEffect(() => {
    if (isPoster) remember(search);
  }, [isPoster, search, remember]);
}

/** The link to the menu of the poster that the buyer left. Undefined if the shop wants none. */
export function useBackToPoster(): { address: string; text: string } | undefined {
  const { t } = useTranslation();
  const { showsBackLink, backLinkText } = useSetup();
  const search = useAtomValue(posterSearchAtom);
  if (!showsBackLink) return undefined;
  return {
    address: `${PAGES.poster}${search && `?${search}`}`,
    text: backLinkText ?? t('shell.back'),
  };
}
