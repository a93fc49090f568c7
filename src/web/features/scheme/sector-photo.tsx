import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/dialog.tsx';
import { Glyph } from './glyph.tsx';
import type { Offer } from './offer.ts';
import styles from './sector-photo.module.css';

/** Nothing where the venue has no photo. The picture is not fetched until it is asked for. */
export function SectorPhoto({ offer, sector }: { offer: Offer; sector: number }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const address = offer.stock.photos[sector];
  if (!address) return null;
  const caption = t('scheme.photo-of', { sector: offer.hall.sectors[sector].name });
  return (
    <div className={styles.photo}>
      <button type="button" className={styles.open} onClick={() => setOpen(true)}>
        <Glyph name="photo" /> {t('scheme.photo')}
      </button>
      {open && (
        <Dialog title={caption} onClose={() => setOpen(false)}>
          <img src={address} alt={caption} />
        </Dialog>
      )}
    </div>
  );
}
