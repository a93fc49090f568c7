import { t } from 'i18next';
import { HallError } from '../../../../scheme-engine/model/index.ts';
import { NetworkFailure } from '../../api/call-error.ts';
import { tell } from '../../ui/notices.ts';

/** Says what could not be done, then the cause and the place in the file. */
export function tellWhy(error: unknown, text: string): void {
  tell({ kind: 'error', text, items: causeOf(error) });
}

function causeOf(error: unknown): string[] {
  if (error instanceof NetworkFailure) return [t('modal.network')];
  if (!(error instanceof HallError)) return [t('preview.unexpected'), String(error)];
  const { limit, line, column, place } = error.params;
  return [
    t(`preview.error.${error.code}`),
    limit !== undefined &&
      t(error.code === 'too-large' ? 'preview.limit-mb' : 'preview.limit', { limit }),
    line !== undefined && t(column ? 'preview.at-column' : 'preview.at-line', { line, column }),
    place && t('preview.at-place', { place }),
  ].filter((item) => typeof item === 'string' && item !== '') as string[];
}
