import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hall } from '../../../../scheme-engine/model/index.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { download, packHall } from './changes.ts';
import { FileButton, SmallButton } from './controls.tsx';
import { type ExportKind, hallNameOf } from './file-names.ts';
import { Group } from './group.tsx';
import { applyMapping, openNewVersion } from './open-files.ts';
import panel from './panel.module.css';
import type { Work } from './state.ts';

export type RenderPublish = (ready: { hallFile: Uint8Array; name: string }) => ReactNode;

const FOR_ANY_HALL: readonly ExportKind[] = ['seat-list', 'mapping', 'work'];

export function ExportStep({
  work,
  renderPublish,
}: {
  work: Work;
  renderPublish?: RenderPublish;
}): ReactNode {
  const { t } = useTranslation();
  const isReady = !work.imported.problems.some((problem) => problem.blocks);
  return (
    <div className={panel.stack}>
      <h2 className="visually-hidden">{t('preview.step.export')}</h2>
      {isReady && renderPublish && <Publish work={work} renderPublish={renderPublish} />}
      <div className={panel.card}>
        <h3>{t('preview.export.hall')}</h3>
        <p className={panel.note}>{t('preview.export.hall-about')}</p>
        {isReady ? (
          <Button onClick={() => void download('hall')}>{t('preview.export.hall-action')}</Button>
        ) : (
          <Callout tone="caution">{t('preview.settle-first')}</Callout>
        )}
      </div>
      {FOR_ANY_HALL.map((kind) => (
        <div key={kind} className={panel.card}>
          <h3>{t(`preview.export.${kind}`)}</h3>
          <p className={panel.note}>{t(`preview.export.${kind}-about`)}</p>
          <SmallButton onClick={() => void download(kind)}>
            {t(`preview.export.${kind}-action`)}
          </SmallButton>
        </div>
      ))}
      <Group title={t('preview.redrawn')}>
        <p className={panel.note}>{t('preview.redrawn-about')}</p>
        <FileButton onFiles={([file]) => openNewVersion(file)}>
          {t('preview.new-version')}
        </FileButton>
        <FileButton onFiles={([file]) => applyMapping(file)}>
          {t('preview.apply-mapping')}
        </FileButton>
      </Group>
    </div>
  );
}

function Publish({ work, renderPublish }: { work: Work; renderPublish: RenderPublish }): ReactNode {
  const { hall } = work.imported;
  const [packed, setPacked] = useState<{ hall: Hall; hallFile: Uint8Array }>();
  useEffect(() => packHall(setPacked), [hall]);
  if (packed?.hall !== hall) return null;
  return renderPublish({ hallFile: packed.hallFile, name: hallNameOf(work.planName) });
}
