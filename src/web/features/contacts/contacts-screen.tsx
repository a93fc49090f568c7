import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetup } from '../../api/setup.ts';
import { Markup } from '../../ui/markup.tsx';
import { NotFoundPage } from '../../ui/placeholder.tsx';
import { TextPage } from '../../ui/text-page.tsx';

export default function ContactsScreen(): ReactNode {
  const { t } = useTranslation();
  const { hasContacts, contacts, requisites } = useSetup();
  if (!hasContacts) return <NotFoundPage />;
  return (
    <TextPage title={t('shell.contacts')}>
      {contacts && <Markup text={contacts} />}
      {requisites && (
        <>
          <h2>{t('shell.requisites')}</h2>
          <Markup text={requisites} />
        </>
      )}
    </TextPage>
  );
}
