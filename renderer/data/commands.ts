import { create } from 'zustand';
import type { CallName, Input, Output } from '#shared/contract/index';
import type { CallOptions, Done, Failed, NeedsDice, Refused } from '#shared/contract/messages';
import type { Answer } from '#shared/domain/dice';
import { invoke } from './bridge';
import { notify } from './notices';

export type Sent<Value = unknown> = Done<Value> | Refused | Failed | { kind: 'cancelled' };

export interface Asking extends NeedsDice {
  /** Differs for every question, even a repeated one. */
  serial: number;
  /** Null abandons the command. */
  reply(answer: Answer | null): void;
}

export const useAsking = create<{ asking: Asking | null }>(() => ({ asking: null }));

let serial = 0;

function ask(needs: NeedsDice): Promise<Answer | null> {
  useAsking.getState().asking?.reply(null);
  return new Promise((reply) =>
    useAsking.setState({ asking: { ...needs, serial: ++serial, reply } }),
  );
}

/** Sends a command, and again with each real die or choice that it turns out to need. */
export async function send<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options: CallOptions = {},
): Promise<Sent<Output<Name>>> {
  let { answers = [] } = options;
  let asked = false;
  try {
    for (;;) {
      const result = await invoke({ ...options, name, input, answers });
      if (result.kind !== 'needs-dice') return result;
      asked = true;
      const answer = await ask(result);
      if (!answer) return { kind: 'cancelled' };
      answers = [...answers.slice(0, result.accepted), answer];
    }
  } finally {
    if (asked) useAsking.setState({ asking: null });
  }
}

/** For a command with no field of its own: a refusal shows as a notice, with the GM's way past it. */
export async function act<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options: CallOptions = {},
): Promise<Done<Output<Name>> | null> {
  const result = await send(name, input, options);
  if (result.kind === 'done') return result;
  if (result.kind === 'cancelled') return null;
  const overrule = {
    label: 'Do it anyway',
    run: () => void act(name, input, { ...options, overrule: true }),
  };
  notify({
    text: result.sentence,
    problem: true,
    offer: result.kind === 'refused' && result.canOverrule ? overrule : undefined,
  });
  return null;
}

export async function undo(): Promise<void> {
  const done = await act('history.undo', {});
  if (done) notify({ text: `Undone: ${done.value}`, offer: { label: 'Redo', run: redo } });
}

export async function redo(): Promise<void> {
  const done = await act('history.redo', {});
  if (done) notify({ text: `Redone: ${done.value}` });
}

/** Deleting is never confirmed first; the way back is offered afterwards. */
export async function remove<Name extends CallName>(
  what: string,
  name: Name,
  input: Input<Name>,
): Promise<void> {
  if (await act(name, input))
    notify({ text: `Deleted ${what}`, offer: { label: 'Undo', run: undo } });
}

export const newGesture = (): string => crypto.randomUUID();
