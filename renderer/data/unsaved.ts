// Typed text that the campaign could not take. It outlives its field, and is sent again when it can be.
// Main keeps a copy in the app's own folder, so that it outlives the app as well.
import { create } from 'zustand';
import type { HeldText } from '#shared/contract/safety';
import { invoke } from './bridge';
import type { Sent } from './commands';
import { requestOf } from './queries';

interface Unsaved {
  field: string;
  text: string;
  /** Null once its campaign has been closed, since it must never be sent to another. */
  resend: (() => Promise<unknown>) | null;
  request?: HeldText['request'] | undefined;
  /** The campaign may have moved on since, so it is saved only when the GM says so. */
  isFromBefore?: boolean;
}

interface State {
  texts: Unsaved[];
  /** Those that main has written down. */
  written: Unsaved[];
  /** As of main's last answer, so that it does not flicker with each key. */
  isAllWritten: boolean;
  opened: number | null;
}

export const useUnsaved = create<State>(() => ({
  texts: [],
  written: [],
  isAllWritten: true,
  opened: null,
}));

export const isOnlyInMemory = ({ texts, written }: State): boolean =>
  texts.some((unsaved) => !written.includes(unsaved));

async function change(how: (texts: Unsaved[]) => Unsaved[]): Promise<void> {
  useUnsaved.setState(({ texts }) => ({ texts: how(texts) }));
  const { opened, texts: all } = useUnsaved.getState();
  if (opened === null) return;
  const written = all.filter(({ request, resend }) => request && resend);
  const texts = written.flatMap(({ field, text, request }) =>
    request ? { field, text, request } : [],
  );
  const result = await invoke({ name: 'typing.hold', input: { opened, texts } });
  const isDone = result.kind === 'done' && result.value;
  useUnsaved.setState({ isAllWritten: isDone && written.length === all.length });
  if (isDone) useUnsaved.setState({ written });
}

const without = (field: string, texts: Unsaved[]) =>
  texts.filter((unsaved) => unsaved.field !== field);

export function forgetUnsaved(field: string): void {
  if (useUnsaved.getState().texts.some((unsaved) => unsaved.field === field))
    void change((texts) => without(field, texts));
}

/** The call without its text, which is the same whenever that field is shown. */
const targetOf = ({ request, text }: Unsaved): string =>
  JSON.stringify(request, (_, value) => (value === text ? null : value));

/** A field that is shown again lacks its held text, which must not then replace what is typed. */
function setAsideFor(later: Unsaved): void {
  const isOutdated = (held: Unsaved) =>
    !held.isFromBefore &&
    held.field !== later.field &&
    held.request &&
    targetOf(held) === targetOf(later);
  if (useUnsaved.getState().texts.some(isOutdated))
    void change((texts) =>
      texts.map((held) => (isOutdated(held) ? { ...held, isFromBefore: true } : held)),
    );
}

/** Told of every attempt to save a field. A refusal is of the text itself, so that is not kept. */
export function noteAttempt(result: Sent | null, unsaved: Unsaved): void {
  const sent = { ...unsaved, request: result ? requestOf(result) : undefined };
  if (result?.kind === 'done' || result?.kind === 'failed') setAsideFor(sent);
  if (result?.kind === 'failed') void change((texts) => [...without(sent.field, texts), sent]);
  else forgetUnsaved(sent.field);
}

export async function resendUnsaved({ fromBefore }: { fromBefore: boolean }): Promise<void> {
  for (const { field } of useUnsaved.getState().texts) {
    const latest = useUnsaved.getState().texts.find((latest) => latest.field === field);
    if (fromBefore || !latest?.isFromBefore) await latest?.resend?.();
  }
}

/** Loads what was held when this campaign was last open. `save` is true once it is in the file. */
export async function loadUnsaved(
  opened: number,
  save: (request: HeldText['request']) => Promise<boolean>,
): Promise<void> {
  const result = await window.trovekeeper.invoke({ name: 'typing.held', input: {} });
  const held = (result.kind === 'done' ? result.value : []).map(({ text, request }): Unsaved => {
    const field = crypto.randomUUID();
    const resend = async () => (await save(request)) && forgetUnsaved(field);
    return { field, text, request, resend, isFromBefore: true };
  });
  useUnsaved.setState(({ texts }) => ({ opened, texts: [...held, ...texts], written: held }));
}

/** What has been written down will be offered when its campaign is next opened. */
export const detachUnsaved = (): void =>
  useUnsaved.setState(({ texts, written }) => ({
    opened: null,
    texts: texts
      .filter((unsaved) => !written.includes(unsaved))
      .map((unsaved) => ({ ...unsaved, resend: null })),
  }));

export const discardUnsaved = (): Promise<void> => change(() => []);
