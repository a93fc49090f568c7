import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './button.module.css';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  readonly look?: 'primary' | 'plain';
  /** Waiting for the server. The button keeps the focus, so its handler must ignore presses. */
  readonly busy?: boolean;
}

export function Button({ look = 'primary', busy, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={styles[look]} aria-disabled={busy} {...props} />;
}

interface ButtonLinkProps extends Pick<ButtonProps, 'look' | 'children' | 'aria-describedby'> {
  readonly to: string;
}

export function ButtonLink({ look = 'plain', ...props }: ButtonLinkProps): ReactNode {
  return <Link className={styles[look]} {...props} />;
}

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'className' | 'children'> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, ...props }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={styles.icon} aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}
