import { type ComponentProps, type ReactNode, useId, useRef } from 'react';
import { Button } from '../../ui/button.tsx';
import styles from './controls.module.css';
import { frameRef } from './state.ts';

export function SmallButton(props: Omit<ComponentProps<'button'>, 'className'>): ReactNode {
  return <button type="button" className={styles.small} {...props} />;
}

/** A link to a place on the map, which on a narrow screen may have been scrolled away. */
export function PlaceButton({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  function go(): void {
    onClick();
    frameRef.current?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <button type="button" className={styles.place} onClick={go}>
      {children}
    </button>
  );
}

interface FileButtonProps {
  readonly look?: 'primary';
  readonly multiple?: boolean;
  readonly onFiles: (files: readonly File[]) => void;
  readonly children: ReactNode;
}

export function FileButton({ look, multiple, onFiles, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const Opener = look ? Button : SmallButton;
  return (
    <>
      <Opener onClick={() => input.current?.click()}>{children}</Opener>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          // Or choosing the same file again would go unnoticed.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

export function SelectField<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, options, onChange } = props;
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like a row of switches. */
export function Segments<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset className={styles.segments} aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
