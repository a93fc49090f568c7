import { type ComponentProps, type ReactNode, type SubmitEvent, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEATS } from '../../../../scheme-engine/model/index.ts';
import { TextField } from '../../ui/field.tsx';
import { SmallButton } from './controls.tsx';
import panel from './panel.module.css';

export const NAME_FIELD = { maxLength: 100, autoComplete: 'off' } as const;
export const CAPACITY_FIELD = { type: 'number', min: 1, max: MAX_SEATS, required: true } as const;

interface Props extends ComponentProps<typeof TextField> {
  /** Names in use, to choose from. */
  readonly suggestions?: readonly string[];
  readonly apply: (value: string) => Promise<void>;
}

/** One field and its button. Once applied, the field goes back to showing what the hall holds. */
export function ValueForm({ suggestions, apply, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  const list = useId();

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    await apply(fieldOf(form, 'value'));
    form.reset();
  }

  return (
    <form className={panel.line} onSubmit={(event) => void submit(event)}>
      <TextField name="value" list={suggestions && list} {...NAME_FIELD} {...field} />
      {suggestions && (
        <datalist id={list}>
          {[...new Set(suggestions)].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
      )}
      <SmallButton
        type="submit"
        aria-label={t('preview.pair', { name: t('preview.apply'), value: field.label })}
      >
        {t('preview.apply')}
      </SmallButton>
    </form>
  );
}

interface CapacityProps extends Omit<Props, 'apply'> {
  readonly apply: (capacity: number) => Promise<void>;
}

export function CapacityForm({ apply, ...field }: CapacityProps): ReactNode {
  return <ValueForm {...CAPACITY_FIELD} {...field} apply={(value) => apply(Number(value))} />;
}

export function fieldOf(form: HTMLFormElement, name: string): string {
  const value = new FormData(form).get(name);
  return typeof value === 'string' ? value.trim() : '';
}
