import type { ReactNode } from 'react';
import { SelectField } from '../../ui/select-field.tsx';

interface Props {
  readonly label: string;
  /** Undefined is the option whose value is empty. */
  readonly value: number | undefined;
  readonly onChoose: (value: number | undefined) => void;
  readonly children: ReactNode;
}

export function NumberSelect({ value, onChoose, ...field }: Props): ReactNode {
  return (
    <SelectField
      {...field}
      value={value ?? ''}
      onChange={({ target }) => onChoose(target.value === '' ? undefined : Number(target.value))}
    />
  );
}
