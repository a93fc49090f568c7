import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../ui/select-field.tsx';

interface Props<Id> {
  readonly label: string;
  readonly options: readonly { readonly id: Id; readonly name: string }[];
  readonly chosen: Id | null;
  readonly problem: string | undefined;
  readonly onChoose: (id: Id) => void;
}

export function OptionField<Id extends string | number>(props: Props<Id>): ReactNode {
  const { label, options, chosen, problem, onChoose } = props;
  const { t } = useTranslation();
  return (
    <SelectField
      label={label}
      problem={problem}
      required
      value={options.find((option) => option.id === chosen)?.id ?? ''}
      onChange={({ target }) => onChoose(options[target.selectedIndex - 1].id)}
    >
      <option value="" disabled>
        {t('nominal.choose')}
      </option>
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.name}
        </option>
      ))}
    </SelectField>
  );
}
