// Inputs described as plain data, so that the lab can draw a form for a system it knows nothing of.
import { number } from '../words';

interface Described {
  key: string;
  label: string;
  note?: string;
  /** Trovekeeper's ruling, where the game is silent. */
  house?: boolean;
  /** A house default that is seldom changed, and is drawn folded away. */
  folded?: boolean;
  /** The key of a switch or choice, and the value it must have for this field to count. */
  when?: readonly [key: string, value: Value];
}

export interface WholeField extends Described {
  kind: 'whole';
  min: number;
  max: number;
  initial: number;
}

interface SwitchField extends Described {
  kind: 'switch';
  initial: boolean;
}

interface ChoiceField extends Described {
  kind: 'choice';
  options: readonly (readonly [value: string, label: string])[];
  initial: string;
}

export type Field = WholeField | SwitchField | ChoiceField;
export type Value = Field['initial'];
export type Values = Record<string, Value>;

export const initialValues = (fields: readonly Field[]): Values =>
  Object.fromEntries(fields.map(({ key, initial }) => [key, initial]));

/** The fields that count, given the values around them: their own form's, or the rules'. */
export const fieldsInUse = (fields: readonly Field[], around: Values): Field[] =>
  fields.filter(({ when }) => !when || around[when[0]] === when[1]);

/** A value for every field that counts, and for no other. */
export function valuesInUse(fields: readonly Field[], values: Values, rules: Values = {}): Values {
  const all = { ...initialValues(fields), ...values };
  const inUse = fieldsInUse(fields, { ...rules, ...all });
  return Object.fromEntries(inUse.map(({ key, initial }) => [key, all[key] ?? initial]));
}

export const rangeOf = ({ label, min, max }: Pick<WholeField, 'label' | 'min' | 'max'>): string =>
  `${label} must be a whole number from ${number(min)} to ${number(max)}.`;
