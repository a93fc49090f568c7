import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../staff/page.tsx';
import { ShowingList } from '../../staff/showing-list.tsx';

export default function ShowingsScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('staff.section.showings')}>
      <ShowingList base="/staff/showings" />
    </Page>
  );
}
