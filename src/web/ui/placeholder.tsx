import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from './button.tsx';
import { describeFailure } from './notices.ts';
import { usePageTitle } from './page-title.ts';
import styles from './placeholder.module.css';
import { SeatRows } from './seat-rows.tsx';

interface PlaceholderProps {
  readonly title: string;
  readonly heading?: 'h1' | 'h2' | 'h3';
  readonly children?: ReactNode;
}

/** Stands where content would be, and says why it is not there. */
export function Placeholder({
  title,
  heading: Heading = 'h2',
  children,
}: PlaceholderProps): ReactNode {
  return (
    <div className={styles.placeholder}>
      <SeatRows />
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}

export function Loading({ text }: { text?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <output className={styles.loading}>
      <SeatRows />
      {text ?? t('shell.loading')}
    </output>
  );
}

export interface FailureProps {
  readonly error: unknown;
  readonly retry: () => unknown;
}

export function FailureDetails({ error, retry }: FailureProps): ReactNode {
  const { t } = useTranslation();
  const { text, code } = describeFailure(error);
  return (
    <>
      <p role="alert">
        {text} {code && t('modal.code', { code })}
      </p>
      <Button onClick={() => void retry()}>{t('modal.retry')}</Button>
    </>
  );
}

export function ErrorPage(props: FailureProps): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('modal.error'));
  return (
    <Placeholder heading="h1" title={t('shell.failed')}>
      <FailureDetails {...props} />
    </Placeholder>
  );
}

export function NotFoundPage({ title }: { title?: string }): ReactNode {
  const { t } = useTranslation();
  const heading = title ?? t('shell.not-found');
  usePageTitle(heading);
  return (
    <Placeholder heading="h1" title={heading}>
      <p>{t('shell.not-found-hint')}</p>
      <ButtonLink to="/">{t('shell.home')}</ButtonLink>
    </Placeholder>
  );
}
