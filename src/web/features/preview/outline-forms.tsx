import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { polygonOf, withShapeKind } from '../../../../scheme-engine/edit/index.ts';
import type { Shape } from '../../../../scheme-engine/import/index.ts';
import { boxOfPoints, type Hall, type Point } from '../../../../scheme-engine/model/index.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, TextField } from '../../ui/field.tsx';
import { addEdit, decide } from './changes.ts';
import { SmallButton } from './controls.tsx';
import panel from './panel.module.css';
import { type Choice, choose } from './state.ts';
import { CAPACITY_FIELD, fieldOf, NAME_FIELD } from './value-form.tsx';
import { useCounts } from './wording.ts';

interface Props {
  readonly hall: Hall;
  readonly choice: Choice;
  readonly outline: readonly Point[];
}

/** What a shape of the drawing, or an outline drawn by hand, can become. */
export function OutlineForms({ hall, choice: { shapes }, outline }: Props): ReactNode {
  const { t } = useTranslation();
  const [isRectangle, setIsRectangle] = useState(!shapes);
  // A straight line has no inside, but its box may.
  const polygonFor = (isBox: boolean): ReturnType<typeof polygonOf> =>
    polygonOf(isBox || outline.length < 3 ? cornersOf(outline) : outline, hall.seatRadius);

  function addStanding(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void addEdit({
      do: 'add-standing',
      name: fieldOf(event.currentTarget, 'name'),
      capacity: Number(fieldOf(event.currentTarget, 'capacity')),
      outline: polygonFor(isRectangle),
    });
  }

  return (
    <div className={panel.stack}>
      <h2>{t('preview.what-is-it')}</h2>
      {shapes && <SeatsOrNot shapes={shapes} />}
      <div className={panel.card}>
        <h3>{t('scheme.stage')}</h3>
        <p className={panel.note}>{t('preview.stage-about')}</p>
        <SmallButton onClick={() => void addEdit({ do: 'set-stage', outline: polygonFor(true) })}>
          {t('preview.make-stage')}
        </SmallButton>
      </div>
      <form className={panel.card} onSubmit={addStanding}>
        <h3>{t('preview.edit.add-standing')}</h3>
        <div className={panel.line}>
          <TextField label={t('preview.area-name')} name="name" required {...NAME_FIELD} />
          <TextField label={t('preview.capacity')} name="capacity" {...CAPACITY_FIELD} />
        </div>
        {!shapes && (
          <Checkbox
            label={t('preview.rectangle')}
            checked={isRectangle}
            onChange={() => setIsRectangle(!isRectangle)}
          />
        )}
        <SmallButton type="submit">{t('preview.make-standing')}</SmallButton>
      </form>
      <div className={panel.buttons}>
        {shapes && shapes.length > 1 && (
          <SmallButton onClick={() => choose({ shapes: [...shapes.slice(1), shapes[0]] })}>
            {t('preview.next-shape')}
          </SmallButton>
        )}
        <SmallButton onClick={() => choose({})}>{t('preview.deselect')}</SmallButton>
      </div>
    </div>
  );
}

function SeatsOrNot({
  shapes: [{ kind, count, isSeat }],
}: {
  shapes: readonly Shape[];
}): ReactNode {
  const { t } = useTranslation();
  const counts = useCounts();
  const Action = isSeat || count === 1 ? SmallButton : Button;
  return (
    <div className={panel.card}>
      <h3>{counts({ shapes: count })}</h3>
      <p className={panel.note}>{t(isSeat ? 'preview.are-seats' : 'preview.are-backdrop')}</p>
      <Action onClick={() => void decide((mapping) => withShapeKind(mapping, kind, !isSeat))}>
        {t(isSeat ? 'preview.make-backdrop' : 'preview.make-seats')}
      </Action>
    </div>
  );
}

function cornersOf(outline: readonly Point[]): Point[] {
  const { minX, minY, maxX, maxY } = boxOfPoints(outline);
  return [
    { x: minX, y: minY },
    { x: maxX, y: minY },
    { x: maxX, y: maxY },
    { x: minX, y: maxY },
  ];
}
