import { useId, type ComponentProps, type ReactNode } from 'react';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly note?: string;
  nameOf(value: Value): ReactNode;
  onChange(value: Value): void;
}

/** A row of options, of which one is chosen. */
export function Choice<Value>({
  label,
  options,
  value,
  note,
  nameOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              className="covering-radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
      {note && <p className="note">{note}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly value: boolean;
  readonly note?: string;
  onChange(value: boolean): void;
}

export const Toggle = ({ label, value, note, onChange }: ToggleProps): ReactNode => (
  <label className="toggle">
    <span>
      {label}
      {note && <small className="note">{note}</small>}
    </span>
    <input
      type="checkbox"
      role="switch"
      checked={value}
      onChange={(event) => onChange(event.target.checked)}
    />
  </label>
);

export const Field = ({
  label,
  ...input
}: { readonly label: string } & ComponentProps<'input'>): ReactNode => (
  <label className="field">
    <span>{label}</span>
    <input autoComplete="off" {...input} />
  </label>
);
