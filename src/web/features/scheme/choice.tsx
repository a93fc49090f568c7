import { type ReactNode, useId } from 'react';
import styles from './choice.module.css';

interface Props {
  readonly label: string;
  /** Undefined is the option whose value is empty. */
  readonly value: number | undefined;
  readonly onChoose: (value: number | undefined) => void;
  readonly children: ReactNode;
}

/** A labelled list of options whose values are numbers. */
export function Choice({ label, value, onChoose, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        onChange={({ target }) => onChoose(target.value === '' ? undefined : Number(target.value))}
      >
        {children}
      </select>
    </div>
  );
}
