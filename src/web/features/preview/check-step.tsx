import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Callout } from '../../ui/callout.tsx';
import { SectorCounts, ZoneCounts } from './counts.tsx';
import { Group } from './group.tsx';
import panel from './panel.module.css';
import { ProblemCard } from './problem-card.tsx';
import { Proposals } from './proposals.tsx';
import type { Work } from './state.ts';

export function CheckStep({ work }: { work: Work }): ReactNode {
  const { t } = useTranslation();
  const { hall, labels, problems, proposals } = work.imported;
  const isUnconfirmed = problems.some(({ code }) => code.startsWith('labels-'));
  return (
    <>
      <h2 className="visually-hidden">{t('preview.step.check')}</h2>
      {problems.length > 0 && (
        <ul className={panel.stack} aria-label={t('preview.problems')}>
          {problems.map((problem) => (
            <ProblemCard key={problem.code} problem={problem} work={work} />
          ))}
        </ul>
      )}
      {!isUnconfirmed && hall.seats.count > 0 && (
        <Callout tone="success">
          {t(labels === 'read' ? 'preview.labels-read' : 'preview.labels-confirmed')}
        </Callout>
      )}
      <div>
        {!isUnconfirmed && proposals.length > 1 && (
          <Group title={t('preview.proposals')}>
            <Proposals work={work} />
          </Group>
        )}
        <Group title={t('preview.sectors')} isOpen>
          <SectorCounts hall={hall} />
        </Group>
        <Group title={t('preview.zones')} isOpen>
          <ZoneCounts hall={hall} />
        </Group>
      </div>
    </>
  );
}
