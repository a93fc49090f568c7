import { useAtom, useAtomValue } from 'jotai';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { canRedo, canUndo } from '../../../../scheme-engine/edit/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { download, redo, undo } from './changes.ts';
import { CheckStep } from './check-step.tsx';
import { FileButton, SmallButton } from './controls.tsx';
import { CorrectStep } from './correct-step.tsx';
import { ExportStep, type RenderPublish } from './export-step.tsx';
import { HallPane } from './hall-pane.tsx';
import { openFiles } from './open-files.ts';
import { busyAtom, choose, stepAtom, STEPS, type Work } from './state.ts';
import { useCounts } from './wording.ts';
import styles from './workspace.module.css';

const ARROWS = {
  undo: 'M9 5 4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l4.5 4.5L15 14m4.5-4.5H10a5 5 0 0 0 0 10h3',
};

interface Props {
  readonly work: Work;
  readonly renderPublish?: RenderPublish;
}

export function Workspace({ work, renderPublish }: Props): ReactNode {
  const { t } = useTranslation();
  const [step, setStep] = useAtom(stepAtom);
  const isBusy = useAtomValue(busyAtom) === work.worker;
  const blocking = work.imported.problems.filter((problem) => problem.blocks).length;
  const next = blocking > 0 ? 'check' : 'export';

  useEffect(() => {
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, []);

  return (
    <div className={styles.workspace}>
      <FileBar work={work} />
      <HallPane work={work} />
      <section className={styles.panel} aria-label={t('preview.steps')} aria-busy={isBusy}>
        <ol className={styles.steps}>
          {STEPS.map((each) => (
            <li key={each}>
              <button
                type="button"
                aria-current={each === step && 'step'}
                onClick={() => setStep(each)}
              >
                {t(`preview.step.${each}`)}
              </button>
            </li>
          ))}
        </ol>
        <div key={step} className={styles.body}>
          {step === 'check' && <CheckStep work={work} />}
          {step === 'correct' && <CorrectStep work={work} />}
          {step === 'export' && <ExportStep work={work} renderPublish={renderPublish} />}
        </div>
        <div className={styles.verdict} data-ready={blocking === 0}>
          <Icon name={blocking > 0 ? 'alert' : 'check'} />
          <output>
            {blocking > 0 ? t('preview.blocked', { count: blocking }) : t('preview.ready')}
          </output>
          {step !== next && (
            <Button look={blocking > 0 ? 'plain' : 'primary'} onClick={() => setStep(next)}>
              {t(blocking > 0 ? 'preview.to-problems' : 'preview.to-export')}
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}

function FileBar({ work: { planName, history, imported } }: { work: Work }): ReactNode {
  const { t } = useTranslation();
  const counts = useCounts();
  const { sectors, rows, seats, standing } = imported.hall;
  return (
    <div className={styles.file}>
      <hgroup>
        <h1>{planName}</h1>
        <p>
          {counts({
            sectors: sectors.length,
            rows: rows.label.length,
            seats: seats.count,
            areas: standing.length,
          })}
        </p>
      </hgroup>
      <div className={styles.actions}>
        <SmallButton
          disabled={!canUndo(history)}
          onClick={undo}
          title={t('preview.undo')}
          aria-label={t('preview.undo')}
        >
          <Icon path={ARROWS.undo} />
        </SmallButton>
        <SmallButton
          disabled={!canRedo(history)}
          onClick={redo}
          title={t('preview.redo')}
          aria-label={t('preview.redo')}
        >
          <Icon path={ARROWS.redo} />
        </SmallButton>
        <SmallButton onClick={() => void download('work')}>{t('preview.save')}</SmallButton>
        <FileButton multiple onFiles={openFiles}>
          {t('preview.open')}
        </FileButton>
      </div>
    </div>
  );
}

/** By the key's position, so that it works in any keyboard layout. Text fields keep their own undo. */
function onShortcut(event: KeyboardEvent): void {
  const typing = 'dialog, input:not([type=radio], [type=checkbox])';
  if (event.target instanceof Element && event.target.closest(typing)) return;
  if (event.code === 'Escape') choose({});
  if (!(event.ctrlKey || event.metaKey) || !['KeyZ', 'KeyY'].includes(event.code)) return;
  event.preventDefault();
  if (event.code === 'KeyY' || event.shiftKey) redo();
  else undo();
}
