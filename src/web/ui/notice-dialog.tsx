import { useAtom } from 'jotai';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import styles from './notice-dialog.module.css';
import { noticesAtom } from './notices.ts';

function showModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** Seats expire one by one, and a cut network fails every queued change: one dialog tells of all. */
export function NoticeDialog(): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [notices, setNotices] = useAtom(noticesAtom);
  if (notices.length === 0) return null;

  const [{ kind, heading, text, code, action }] = notices;
  const alike = notices.filter((notice) => notice.text === text);
  const items = [...new Set(alike.flatMap((notice) => notice.items ?? []))];

  function close(dialog: HTMLDialogElement): void {
    setNotices((all) => all.filter((notice) => !alike.includes(notice)));
    if (dialog.returnValue === 'act') for (const notice of alike) notice.action?.run();
  }

  return (
    <dialog
      key={text}
      ref={showModal}
      className={styles.dialog}
      data-kind={kind}
      aria-labelledby={`${id}-heading`}
      aria-describedby={`${id}-text`}
      onClose={(event) => close(event.currentTarget)}
    >
      <span className={styles.sign}>
        <Icon name={kind === 'info' ? 'info' : 'alert'} />
      </span>
      <h2 id={`${id}-heading`}>{heading ?? t(`modal.${kind}`)}</h2>
      <div id={`${id}-text`} className={styles.text}>
        <p>{text}</p>
        {items.length > 0 && (
          <ul>
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        )}
        {code && <small>{t('modal.code', { code })}</small>}
      </div>
      <form method="dialog" className={styles.buttons}>
        {action && (
          <Button type="submit" value="act">
            {action.label}
          </Button>
        )}
        <Button type="submit" look={action ? 'plain' : 'primary'}>
          {t(action ? 'modal.close' : 'modal.ok')}
        </Button>
      </form>
    </dialog>
  );
}
