import { type AriaAttributes, type ComponentProps, type ReactNode, useId } from 'react';
import styles from './field.module.css';

interface FieldProps extends Omit<ComponentProps<'input'>, 'id' | 'className'> {
  readonly label: string;
  readonly problem?: string;
}

export function TextField({ label, problem, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.text}>
      <label htmlFor={id}>{label}</label>
      <input {...validity(id, problem)} {...input} />
      <Problem id={id} problem={problem} />
    </div>
  );
}

/** `children` follow the label without being part of it, as a link must. */
export function Checkbox({ label, problem, children, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.checkbox}>
      <input type="checkbox" {...validity(id, problem)} {...input} />
      <div>
        <label htmlFor={id}>{label}</label> {children}
        <Problem id={id} problem={problem} />
      </div>
    </div>
  );
}

export const validity = (id: string, problem?: string): AriaAttributes & { id: string } => ({
  id,
  'aria-invalid': problem !== undefined,
  'aria-describedby': problem && `${id}-problem`,
});

export function Problem({ id, problem }: { id: string; problem?: string }): ReactNode {
  if (!problem) return null;
  return (
    <p id={`${id}-problem`} className={styles.problem}>
      {problem}
    </p>
  );
}
