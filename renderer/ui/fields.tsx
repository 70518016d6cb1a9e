import { type ComponentProps, type InputEvent, type ReactNode, useId, useState } from 'react';

interface LabelProps {
  label: string;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
}

type Control<Tag extends 'input' | 'textarea' | 'select', Value> = LabelProps &
  Omit<ComponentProps<Tag>, 'value' | 'onChange' | 'children'> & {
    value: Value;
    onChange(value: NoInfer<Value>): void;
  };

type ControlAttributes = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-describedby' | 'aria-invalid'>;

function Field({
  label,
  hideLabel,
  hint,
  error,
  children,
}: LabelProps & { children(wiring: ControlAttributes): ReactNode }): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({
        id,
        className: 'input',
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <div id={`${id}-note`} className={error ? 'field-error' : 'field-hint'}>
          {note}
        </div>
      )}
    </div>
  );
}

export function TextField({ label, hideLabel, hint, error, onChange, ...rest }: Control<'input', string>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(wiring) => (
        <input {...wiring} autoComplete="off" onChange={(event) => onChange(event.target.value)} {...rest} />
      )}
    </Field>
  );
}

export function TextArea({ label, hideLabel, hint, error, onChange, ...rest }: Control<'textarea', string>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(wiring) => <textarea {...wiring} rows={4} onChange={(event) => onChange(event.target.value)} {...rest} />}
    </Field>
  );
}

function numberIn(typed: string): number | null {
  return typed.trim() === '' || !Number.isFinite(Number(typed)) ? null : Number(typed);
}

/** The browser drops a decimal comma, which would turn 0,5 into 5. It is typed as a point instead. */
function pointForComma(event: InputEvent<HTMLInputElement>): void {
  const pointed = event.data.replace(/[,，、。]/g, '.');
  if (pointed === event.data) return;
  event.preventDefault();
  // A number field has no selection to write into by any newer means.
  document.execCommand('insertText', false, pointed);
}

/** Null is an empty field. What is half typed, such as "-" or "0.", stays as typed. */
export function NumberField({ value, onChange, ...rest }: Control<'input', number | null>): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <TextField
      type="number"
      step="any"
      // In a whole number, a comma parts the thousands.
      onBeforeInput={rest.step === 1 ? undefined : pointForComma}
      {...rest}
      value={numberIn(typed) === value ? typed : String(value ?? '')}
      onChange={(next) => {
        setTyped(next);
        onChange(numberIn(next));
      }}
    />
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  hint?: ReactNode;
  disabled?: boolean;
}

export function Select<Value extends string>({
  label,
  hideLabel,
  hint,
  error,
  options,
  onChange,
  ...rest
}: Control<'select', Value> & { options: readonly Option<Value>[] }): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(wiring) => (
        <select {...wiring} onChange={(event) => onChange(event.target.value as Value)} {...rest}>
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

type CheckProps = { label: ReactNode; hint?: ReactNode; onChange(checked: boolean): void } & Omit<
  ComponentProps<'input'>,
  'onChange'
>;

export function Checkbox({ label, hint, onChange, ...rest }: CheckProps): ReactNode {
  const id = useId();
  return (
    <label className="check">
      <input
        type="checkbox"
        aria-labelledby={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      <span className="grow">
        <span id={id}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} className="field-hint">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}

export function RadioGroup<Value extends string>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange(value: NoInfer<Value>): void;
}): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      {options.map((option) => (
        <Checkbox
          key={option.value}
          type="radio"
          name={name}
          {...option}
          checked={option.value === value}
          onChange={() => onChange(option.value)}
        />
      ))}
    </fieldset>
  );
}
