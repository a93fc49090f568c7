import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '../../ui/use-formats.ts';
import { SmallButton } from './controls.tsx';

const MORE = 100;

/** The start of a list that may have thousands of items, and a button for more of it. */
export function useFirstFew<Item>(
  items: readonly Item[],
  few: number,
): [readonly Item[], ReactNode] {
  const { t } = useTranslation();
  const formats = useFormats();
  const [shown, setShown] = useState(few);
  const more = items.length > shown && (
    <SmallButton onClick={() => setShown(shown + MORE)}>
      {t('preview.more', { number: formats.number(items.length - shown) })}
    </SmallButton>
  );
  return [items.slice(0, shown), more];
}
