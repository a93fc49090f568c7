import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { presentOf, withLabels } from '../../../../scheme-engine/edit/index.ts';
import type { LabelRules, Proposal } from '../../../../scheme-engine/import/index.ts';
import { indexOf } from '../../../../scheme-engine/model/index.ts';
import { decide } from './changes.ts';
import { PlaceButton } from './controls.tsx';
import styles from './proposals.module.css';
import { goTo, type Work } from './state.ts';
import { useFirstFew } from './use-first-few.tsx';
import { nameOfLabels, nameOfPlace, nameOfRule } from './wording.ts';

const LABELS = ['sector', 'row', 'seat'] as const;

/** The same for equal rules, in whichever order a mapping file lists their fields. */
const keyOf = (rules: LabelRules): string =>
  JSON.stringify(rules, [...LABELS, 'zone', 'from', 'name', 'up', 'part', 'leading', 'otherwise']);

/** The ways to read a drawing's labels, and a few seats on which to check the one in use. */
export function Proposals({ work }: { work: Work }): ReactNode {
  const { t } = useTranslation();
  const name = useId();
  const { proposals, hall } = work.imported;
  const inUse = keyOf(presentOf(work.history).labels ?? proposals[0].mapping.labels);
  const [shown, more] = useFirstFew(proposals, 3);
  const spots = proposals.find(({ samples }) => samples.length > 0)?.samples ?? [];
  const samples = spots.flatMap((spot) => indexOf(hall).nearest(spot, hall.seatRadius) ?? []);

  const nameIn = ({ samples: own }: Proposal, i: number): string =>
    i in own ? nameOfLabels(t, own[i]) : t('preview.rule.geometry');
  const variety = spots.map((_, i) => new Set(shown.map((each) => nameIn(each, i))).size);
  // Each proposal is headed by the sample seat on which they differ most.
  const telling = variety.indexOf(Math.max(...variety));

  const sourcesOf = ({ mapping }: Proposal): string =>
    LABELS.map((label) =>
      t('preview.pair', { name: t(`place.${label}`), value: nameOfRule(t, mapping.labels[label]) }),
    ).join(' · ');

  return (
    <>
      {proposals.length > 1 && (
        <fieldset className={styles.proposals} aria-label={t('preview.proposals')}>
          {shown.map((proposal) => (
            <label key={keyOf(proposal.mapping.labels)}>
              <input
                type="radio"
                name={name}
                checked={keyOf(proposal.mapping.labels) === inUse}
                onChange={() => void decide((now) => withLabels(now, proposal.mapping.labels))}
              />
              <b>{nameIn(proposal, telling)}</b>
              <small>{sourcesOf(proposal)}</small>
            </label>
          ))}
          {more}
        </fieldset>
      )}
      <div className={styles.samples}>
        <p>{t('preview.samples')}</p>
        {[...new Set(samples)].map((id) => (
          <PlaceButton key={id} onClick={() => goTo([id])}>
            {nameOfPlace(t, hall, id)}
          </PlaceButton>
        ))}
      </div>
    </>
  );
}
