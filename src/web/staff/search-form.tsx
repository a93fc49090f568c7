import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import styles from './page.module.css';

interface Props extends ComponentProps<typeof TextField> {
  readonly search: (query: string) => void;
}

export function SearchForm({ search, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <search>
      <form
        className={styles.fields}
        onSubmit={(event) => {
          event.preventDefault();
          search((new FormData(event.currentTarget).get('query') as string).trim());
        }}
      >
        <TextField
          name="query"
          type="search"
          maxLength={100}
          autoComplete="off"
          spellCheck={false}
          {...field}
        />
        <Button type="submit" look="plain">
          {t('staff.find')}
        </Button>
      </form>
    </search>
  );
}
