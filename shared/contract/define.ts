import { z } from 'zod';
import { once } from '../once';

/** Carries a call's output type; there is nothing in it at run time. */
export interface Returns<Output> {
  readonly type?: Output;
}

export const returns = <Output>(): Returns<Output> => ({});

export const nothing = z.object({});

/** An input's schema is made on its first call. Making them all would slow every launch. */
export function query<Input extends z.ZodType, Output>(
  input: () => Input,
  output: Returns<Output>,
) {
  return { input: once(input), output };
}

/** `label` finishes the words "Undo …", unless the handler gives a more exact one. */
export function command<Input extends z.ZodType, Output = void>(
  label: string,
  input: () => Input,
  output: Returns<Output> = {},
) {
  return { label, ...query(input, output) };
}
