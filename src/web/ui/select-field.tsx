import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './field.module.css';
import { Problem, validity } from './field.tsx';

interface Props extends Omit<ComponentProps<'select'>, 'id' | 'className'> {
  readonly label: string;
  readonly problem?: string;
}

export function SelectField({ label, problem, ...select }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.text}>
      <label htmlFor={id}>{label}</label>
      <select {...validity(id, problem)} {...select} />
      <Problem id={id} problem={problem} />
    </div>
  );
}
