import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShowingTitle } from '../../contract/staff/showings.ts';
import type { Formats } from '../i18n/formats.ts';
import { Badge } from '../ui/badge.tsx';

export const whenOf = (formats: Formats, { day, time }: ShowingTitle): string =>
  `${formats.day(day, 'brief')} · ${time}`;

export function ShowingBadge({ showing }: { showing: ShowingTitle }): ReactNode {
  const { t } = useTranslation();
  if (showing.cancelled) return <Badge tone="danger">{t('staff.showing.cancelled')}</Badge>;
  return showing.postponed && <Badge tone="caution">{t('staff.showing.postponed')}</Badge>;
}
