import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { SetupContext, useSetupReading } from '../api/setup.ts';
import { inLanguage, languageInAddress } from '../i18n/address.ts';
import { switchLanguage, useLanguage } from '../i18n/language.ts';
import { NoticeDialog } from '../ui/notice-dialog.tsx';
import { tell } from '../ui/notices.ts';
import { ErrorPage } from '../ui/placeholder.tsx';
import { Screens } from './screens.tsx';
import { Shell } from './shell.tsx';
import { ShopRouter } from './shop-router.tsx';

export function App(): ReactNode {
  useLanguageOfAddress();
  const { value: setup, error, refresh } = useSetupReading();
  if (!setup) return error ? <ErrorPage error={error} retry={refresh} /> : null;
  return (
    <SetupContext value={setup}>
      <ShopRouter>
        <Shell>
          <Screens />
        </Shell>
        <NoticeDialog />
      </ShopRouter>
    </SetupContext>
  );
}

function useLanguageOfAddress(): void {
  const { t } = useTranslation();
  const wanted = languageInAddress(useSearch());
  const shown = useLanguage();
  useEffect(() => {
    if (wanted === shown) return;
    switchLanguage(wanted).catch(() => {
      const address = location.href;
      navigate(inLanguage(address, shown), { replace: true });
      // A browser may remember a failed import until the page is loaded again.
      const action = { label: t('modal.retry'), run: () => location.replace(address) };
      tell({ kind: 'error', text: t('modal.network'), action });
    });
  }, [wanted, shown, t]);
}
