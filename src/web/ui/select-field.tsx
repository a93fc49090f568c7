import { type ComponentProps, type ReactNode, useId } from 'react';
import field from './field.module.css';
import styles from './select-field.module.css';

interface Props extends Omit<ComponentProps<'select'>, 'id' | 'className'> {
  readonly label: string;
}

export function SelectField({ label, ...select }: Props): ReactNode {
  const id = useId();
  return (
    <div className={field.text}>
      <label htmlFor={id}>{label}</label>
      <select id={id} className={styles.select} {...select} />
    </div>
  );
}
