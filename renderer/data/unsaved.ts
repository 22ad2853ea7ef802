// Typed text that the campaign could not take. It outlives its field, and is sent again when it can be.
import { create } from 'zustand';
import type { Sent } from './commands';

interface Unsaved {
  field: string;
  text: string;
  /** Null once its campaign has been closed, since it must never be sent to another. */
  resend: (() => Promise<unknown>) | null;
}

export const useUnsaved = create<{ texts: Unsaved[] }>(() => ({ texts: [] }));

const change = (how: (texts: Unsaved[]) => Unsaved[]) =>
  useUnsaved.setState(({ texts }) => ({ texts: how(texts) }));

export function forgetUnsaved(field: string): void {
  if (useUnsaved.getState().texts.some((unsaved) => unsaved.field === field))
    change((texts) => texts.filter((unsaved) => unsaved.field !== field));
}

/** Told of every attempt to save a field. A refusal is of the text itself, so that is not kept. */
export function noteAttempt(result: Sent | null, unsaved: Unsaved): void {
  forgetUnsaved(unsaved.field);
  if (result?.kind === 'failed') change((texts) => [...texts, unsaved]);
}

export async function resendUnsaved(): Promise<void> {
  for (const { field } of useUnsaved.getState().texts)
    await useUnsaved
      .getState()
      .texts.find((latest) => latest.field === field)
      ?.resend?.();
}

export const strandUnsaved = (): void =>
  change((texts) => texts.map((unsaved) => ({ ...unsaved, resend: null })));

export const discardUnsaved = (): void => change(() => []);
