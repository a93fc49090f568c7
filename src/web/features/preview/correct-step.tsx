import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { presentOf, selectAll, withoutEdit } from '../../../../scheme-engine/edit/index.ts';
import { IconButton } from '../../ui/button.tsx';
import { addEdit, decide } from './changes.ts';
import { SmallButton } from './controls.tsx';
import styles from './correct-step.module.css';
import { Group } from './group.tsx';
import { OutlineForms } from './outline-forms.tsx';
import panel from './panel.module.css';
import { PlaceFinder } from './place-finder.tsx';
import { SelectionForms } from './selection-forms.tsx';
import { choiceAtom, choose, takeTool, toolAtom, type Work } from './state.ts';
import { useFirstFew } from './use-first-few.tsx';
import { nameOfEdit } from './wording.ts';

export function CorrectStep({ work }: { work: Work }): ReactNode {
  const { hall } = work.imported;
  const choice = useAtomValue(choiceAtom);
  const outline = choice.drawn ?? choice.shapes?.[0].outline;
  return (
    <>
      {outline ? (
        <OutlineForms key={choice.serial} hall={hall} choice={choice} outline={outline} />
      ) : (
        <>
          <PlaceFinder hall={hall} places={choice.places} />
          {choice.places.length > 0 ? (
            <SelectionForms work={work} choice={choice} />
          ) : (
            <Start work={work} />
          )}
        </>
      )}
      <Corrections work={work} />
    </>
  );
}

/** What can be done while nothing is chosen. */
function Start({ work }: { work: Work }): ReactNode {
  const { t } = useTranslation();
  const { hall, format } = work.imported;
  const tool = useAtomValue(toolAtom);
  const isForOutline = tool === 'shape' || tool === 'outline';
  return (
    <div className={panel.stack}>
      <h2>{t(isForOutline ? 'preview.point-title' : 'preview.select-title')}</h2>
      <p className={panel.note}>
        {t(`preview.tool.${tool}-hint`)} {!isForOutline && t('preview.select-about')}
      </p>
      <div className={panel.buttons}>
        <SmallButton onClick={() => choose({ places: selectAll(hall) })}>
          {t('preview.select-all')}
        </SmallButton>
        {format === 'svg' && (
          <SmallButton onClick={() => takeTool('shape')}>{t('preview.point-at-shape')}</SmallButton>
        )}
        <SmallButton onClick={() => takeTool('outline')}>{t('preview.draw-area')}</SmallButton>
        {hall.stage && (
          <SmallButton onClick={() => void addEdit({ do: 'set-stage' })}>
            {t('preview.remove-stage')}
          </SmallButton>
        )}
      </div>
    </div>
  );
}

/** Latest first. Any one can be taken back, also in work that was saved long ago. */
function Corrections({ work }: { work: Work }): ReactNode {
  const { t } = useTranslation();
  const edits = presentOf(work.history).edits ?? [];
  const [shown, more] = useFirstFew([...edits.entries()].reverse(), 5);
  if (edits.length === 0) return null;
  return (
    <Group title={`${t('preview.corrections')} (${edits.length})`} isOpen>
      <ol className={styles.corrections} aria-live="polite">
        {shown.map(([i, edit]) => (
          <li key={i}>
            {nameOfEdit(t, edit)}
            <IconButton
              icon="close"
              label={t('preview.pair', {
                name: t('preview.take-back'),
                value: nameOfEdit(t, edit),
              })}
              onClick={() => void decide((mapping) => withoutEdit(mapping, edit))}
            />
          </li>
        ))}
      </ol>
      {more}
    </Group>
  );
}
