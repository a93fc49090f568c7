import type { ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';
import panel from './panel.module.css';

interface Props {
  readonly title: string;
  readonly isOpen?: boolean;
  readonly children: ReactNode;
}

/** A part of the panel that folds away. */
export function Group({ title, isOpen, children }: Props): ReactNode {
  return (
    <details className={panel.group} open={isOpen}>
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      <div className={panel.stack}>{children}</div>
    </details>
  );
}
