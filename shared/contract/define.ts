import { z } from 'zod';

/** Carries a call's output type; there is nothing in it at run time. */
export interface Returns<Output> {
  readonly type?: Output;
}

export const returns = <Output>(): Returns<Output> => ({});

export const nothing = z.object({});

export function query<Input extends z.ZodType, Output>(input: Input, output: Returns<Output>) {
  return { input, output };
}

/** `label` finishes the words "Undo …", unless the handler gives a more exact one. */
export function command<Input extends z.ZodType, Output = void>(
  label: string,
  input: Input,
  output: Returns<Output> = {},
) {
  return { label, input, output };
}
