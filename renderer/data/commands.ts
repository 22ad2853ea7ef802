import { create } from 'zustand';
import type { CallName, Input, Output } from '#shared/contract/index';
import type { CallOptions, Done, Failed, NeedsDice, Refused } from '#shared/contract/messages';
import type { Answer } from '#shared/domain/dice';
import { notify } from './notices';
import { change } from './queries';

export type Sent<Value = unknown> = Done<Value> | Refused | Failed | { kind: 'cancelled' };

export interface Asking extends NeedsDice {
  /** Differs for every question, even a repeated one. */
  serial: number;
  /** Faces of this roll that are already typed. */
  faces: number[];
  /** Null abandons the command, and `back` asks the last question again. */
  reply(answers: Answer[] | 'back' | null): void;
}

export const useAsking = create<{ asking: Asking | null }>(() => ({ asking: null }));

let serial = 0;

/** An answer that was turned down only for being unfinished is a beginning, not a mistake. */
function facesBegun({ question }: NeedsDice, answer: Answer | undefined): number[] {
  const keypad = question.kind === 'roll' && question.keypad;
  if (!keypad || answer?.kind !== 'faces' || answer.faces.length >= keypad.count) return [];
  return answer.faces.every((face) => face >= 1 && face <= keypad.sides) ? answer.faces : [];
}

function ask(needs: NeedsDice, faces: number[]): Promise<Parameters<Asking['reply']>[0]> {
  const problem = faces.length > 0 ? null : needs.problem;
  useAsking.getState().asking?.reply(null);
  return new Promise((reply) =>
    useAsking.setState({ asking: { ...needs, problem, faces, serial: ++serial, reply } }),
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
      const result = await change({ ...options, name, input, answers });
      if (result.kind !== 'needs-dice') return result;
      asked = true;
      const { accepted } = result;
      const reply = await ask(result, facesBegun(result, answers[accepted]));
      if (!reply) return { kind: 'cancelled' };
      answers =
        reply === 'back'
          ? answers.slice(0, Math.max(0, accepted - 1))
          : [...answers.slice(0, accepted), ...reply];
    }
  } finally {
    if (asked) useAsking.setState({ asking: null });
  }
}

interface ActOptions<Value> extends CallOptions {
  /** The words on the GM's way past a refusal. */
  overruleLabel?: string;
  /** Runs also when the command is done only once it has been overruled. */
  onDone?(done: Done<Value>): void;
}

/** For a command with no field of its own: a refusal shows as a notice, with the GM's way past it. */
export async function act<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options: ActOptions<Output<Name>> = {},
): Promise<Done<Output<Name>> | null> {
  const { overruleLabel = 'Do it anyway', onDone, ...call } = options;
  const result = await send(name, input, call);
  if (result.kind === 'cancelled') return null;
  if (result.kind === 'done') {
    onDone?.(result);
    return result;
  }
  const overrule = {
    label: overruleLabel,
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

export const offerUndo = (text: string): void =>
  notify({ text, offer: { label: 'Undo', run: undo } });

/** Shows what a command warned of, with the way back. */
export function warn(done: Done<string | null> | null): void {
  if (done?.value) notify({ text: done.value, problem: true, offer: { label: 'Undo', run: undo } });
}

/** Deleting is never confirmed first; the way back is offered afterwards. */
export async function remove<Name extends CallName>(
  what: string,
  name: Name,
  input: Input<Name>,
): Promise<void> {
  if (await act(name, input)) offerUndo(`Deleted ${what}`);
}

export async function copyText(text: string, notice: string): Promise<void> {
  if (await act('app.copyText', { text })) notify({ text: notice });
}

export const newGesture = (): string => crypto.randomUUID();
