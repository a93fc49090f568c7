import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import field from '../../ui/field.module.css';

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
  const id = useId();
  return (
    <div className={field.text}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        required
        value={options.find((option) => option.id === chosen)?.id ?? ''}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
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
      </select>
      {problem && (
        <p id={`${id}-problem`} className={field.problem}>
          {problem}
        </p>
      )}
    </div>
  );
}
