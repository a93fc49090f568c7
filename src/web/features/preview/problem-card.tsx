import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { confirmed } from '../../../../scheme-engine/edit/index.ts';
import type { Problem } from '../../../../scheme-engine/import/index.ts';
import type { Hall } from '../../../../scheme-engine/model/index.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { addEdit, correct, decide } from './changes.ts';
import { PlaceButton, SmallButton } from './controls.tsx';
import panel from './panel.module.css';
import styles from './problem-card.module.css';
import { Proposals } from './proposals.tsx';
import { goAndCorrect, goTo, mapRef, takeTool, type Work } from './state.ts';
import { useFirstFew } from './use-first-few.tsx';
import { CapacityForm } from './value-form.tsx';
import { nameOfPlace } from './wording.ts';

const FIRST_CASES = 5;

interface Props {
  readonly problem: Problem;
  readonly work: Work;
}

export function ProblemCard({ problem, work }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { code, blocks, count } = problem;
  return (
    <li className={panel.card}>
      <div className={styles.heading}>
        <h3>
          {t(`preview.problem.${code}`)}
          {count > 0 && ` (${formats.number(count)})`}
        </h3>
        <Badge tone={blocks ? 'danger' : 'caution'}>
          {t(blocks ? 'preview.blocks' : 'preview.warns')}
        </Badge>
      </div>
      <p className={panel.note}>{t(`preview.advice.${code}`)}</p>
      <Cases problem={problem} hall={work.imported.hall} />
      <Remedy problem={problem} work={work} />
    </li>
  );
}

function Cases({ problem, hall }: { problem: Problem; hall: Hall }): ReactNode {
  const { t } = useTranslation();
  const { code, seats, boxes, examples } = problem;
  const length = seats.length || boxes.length || examples.length;
  const [cases, more] = useFirstFew([...Array(length).keys()], FIRST_CASES);
  const list = useRef<HTMLUListElement>(null);
  if (length === 0) return null;

  function caseAt(i: number): ReactNode {
    if (seats.length > 0) {
      const places = [seats[i]];
      const name = nameOfPlace(t, hall, seats[i]);
      if (code !== 'no-capacity')
        return <PlaceButton onClick={() => goAndCorrect(places)}>{name}</PlaceButton>;
      return (
        <CapacityForm
          label={t('preview.pair', { name: t('preview.capacity'), value: name })}
          onFocus={() => goTo(places)}
          apply={(capacity) => {
            // This field is about to go, so Enter leads on to the next area.
            list.current?.querySelectorAll('input')[i + 1]?.focus();
            return correct({ do: 'set-capacity', capacity }, places);
          }}
        />
      );
    }
    if (boxes.length === 0) return examples[i];
    return (
      <PlaceButton onClick={() => mapRef.current?.showBox(boxes[i])}>
        {t('preview.spot', { number: i + 1 })}
      </PlaceButton>
    );
  }

  return (
    <>
      <ul ref={list} className={styles.cases}>
        {cases.map((i) => (
          <li key={seats[i] ?? i}>{caseAt(i)}</li>
        ))}
      </ul>
      {more}
    </>
  );
}

function Remedy({ problem: { code, seats }, work }: Props): ReactNode {
  const { t } = useTranslation();
  const { proposals, hall } = work.imported;
  if (code === 'labels-proposed' || code === 'labels-guessed') {
    const confirm = (): void =>
      void decide((mapping, now) => confirmed(mapping, now.imported.proposals[0]?.mapping.labels));
    return (
      <>
        {proposals.length > 0 && <Proposals work={work} />}
        <div className={panel.buttons}>
          {!hall.stage && code === 'labels-guessed' && (
            <SmallButton onClick={() => takeTool('outline')}>
              {t('preview.place-stage')}
            </SmallButton>
          )}
          <SmallButton onClick={() => takeTool('sector')}>
            {t('preview.correct-labels')}
          </SmallButton>
        </div>
        <Button onClick={confirm}>{t('preview.confirm')}</Button>
      </>
    );
  }
  if (code === 'no-seats' && work.imported.format === 'svg') {
    return <Button onClick={() => takeTool('shape')}>{t('preview.point-at-seat')}</Button>;
  }
  if (seats.length === 0) return null;
  return (
    <div className={panel.buttons}>
      {code === 'same-position' && (
        <SmallButton onClick={() => void addEdit({ do: 'unstack' })}>
          {t('preview.unstack')}
        </SmallButton>
      )}
      <SmallButton onClick={() => goAndCorrect(seats.toSorted((a, b) => a - b))}>
        {t('preview.select-cases')}
      </SmallButton>
    </div>
  );
}
