import { type ReactNode, useId } from 'react';
import { classes } from './button';

type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface Props<Value> {
  label: string;
  options: Options<Value>;
  value: Value;
  onChange: (value: Value) => void;
  /** The label is for screen readers only. */
  bare?: boolean;
  className?: string;
}

export function Select<Value>({
  label,
  options,
  value,
  onChange,
  bare,
  className,
  quiet,
}: Props<Value> & { quiet?: boolean }) {
  const id = useId();
  return (
    <div className={classes('field', className)}>
      <label htmlFor={id} className={bare ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        className={classes('input', quiet && 'quiet fit')}
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => {
          const option = options[event.target.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([option, text], index) => (
          <option key={String(option)} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Segments<Value>({
  label,
  options,
  value,
  onChange,
  bare,
  className,
}: Props<Value>) {
  const id = useId();
  return (
    <div className={classes('field', className)}>
      <span id={id} className={bare ? 'unseen' : 'label'}>
        {label}
      </span>
      <div className="segments" role="radiogroup" aria-labelledby={id}>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

interface CheckProps {
  children?: ReactNode;
  value: boolean;
  onChange: (value: boolean) => void;
  /** For a box with no words beside it. */
  label?: string;
  className?: string;
}

export function Check({ children, value, onChange, label, className }: CheckProps) {
  return (
    <label className={classes('check', className)} title={label}>
      <input
        type="checkbox"
        aria-label={label}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}

export const toggled = <T,>(list: T[], item: T, on: boolean): T[] =>
  on ? [...new Set([...list, item])] : list.filter((other) => other !== item);

/** One-click answers for the field above. */
export function Suggestions({
  items,
  onPick,
}: {
  items: string[];
  onPick: (item: string) => void;
}) {
  return items.length === 0 ? null : (
    <div className="row wrap">
      {[...new Set(items)].map((item) => (
        <button
          key={item}
          type="button"
          className="pill"
          tabIndex={-1}
          onClick={() => onPick(item)}
        >
          {item}
        </button>
      ))}
    </div>
  );
}
