import { use, useEffect } from 'react';
import { SetupContext } from '../api/setup.ts';

export function usePageTitle(title: string): void {
  const shop = use(SetupContext)?.name;
  useEffect(() => {
    document.title = shop ? `${title} · ${shop}` : title;
  }, [title, shop]);
}
