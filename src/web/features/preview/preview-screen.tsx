import { useAtomValue } from 'jotai';
import { type DragEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageTitle } from '../../ui/page-title.ts';
import type { RenderPublish } from './export-step.tsx';
import { openFiles } from './open-files.ts';
import styles from './preview-screen.module.css';
import { openingAtom, workAtom } from './state.ts';
import { Progress, Welcome } from './welcome.tsx';
import { Workspace } from './workspace.tsx';

export interface PreviewProps {
  /** Shown above the downloads, once nothing blocks the hall. */
  readonly renderPublish?: RenderPublish;
}

export default function PreviewScreen({ renderPublish }: PreviewProps): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('preview.title'));
  const work = useAtomValue(workAtom);
  const opening = useAtomValue(openingAtom);
  const [isTarget, setIsTarget] = useState(false);

  function offer(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsTarget(event.type === 'dragover');
    if (event.type === 'drop') openFiles([...event.dataTransfer.files]);
  }

  return (
    <div
      className={styles.screen}
      data-target={isTarget}
      onDragOver={offer}
      onDragLeave={offer}
      onDrop={offer}
    >
      <div className={styles.content} inert={opening !== null}>
        {work ? (
          <Workspace key={work.serial} work={work} renderPublish={renderPublish} />
        ) : (
          <Welcome />
        )}
      </div>
      {opening && <Progress {...opening} />}
    </div>
  );
}
