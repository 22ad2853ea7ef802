import { useId, useRef, useState } from 'react';
import type { CallOptions } from '#shared/contract/messages';
import { LONGEST_TEXT, TEXT_TOO_LONG } from '#shared/long-text';
import { awaited, onceSettled } from '../data/bridge';
import { newGesture, type Sent } from '../data/commands';
import { noteAttempt } from '../data/unsaved';
import { useOnLeaving } from '../hooks/use-on-leaving';

export type SaveText = (text: string, options: CallOptions) => Promise<Sent>;

const PAUSE_BETWEEN_BURSTS = 2000;
/** Saving more than this at every key would be felt, so it waits for a lull, but never for long. */
const LONG_TEXT = 20_000;
const [LULL, LONGEST_WAIT] = [300, 5000];

/** Holds back the latest of a run of jobs until they stop coming. Keys wait for it, as for a command. */
class Debouncer {
  private waiting: { job(): void; since: number; over(): void } | null = null;
  private timer: number | undefined;

  put(job: () => void): void {
    if (this.waiting) this.waiting.job = job;
    else {
      const { promise, resolve } = Promise.withResolvers<void>();
      this.waiting = { job, since: performance.now(), over: resolve };
      void awaited(() => promise);
    }
    const left = this.waiting.since + LONGEST_WAIT - performance.now();
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(this.end, Math.min(LULL, left));
  }

  readonly end = (): void => {
    const { waiting } = this;
    this.waiting = null;
    waiting?.job();
    waiting?.over();
  };
}

/** Saves text as it is typed, with each burst as one undo step. What is refused is taken back. */
export function useTyping(stored: string, save: SaveText) {
  /** What is typed, until the screen has the campaign's copy of it. */
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [saving] = useState(() => new Debouncer());
  const field = useId();
  const burst = useRef({ gesture: '', at: -Infinity, refused: false });

  async function attempt(text: string, key: typeof burst.current) {
    const result = await save(text, { gesture: key.gesture });
    if (burst.current !== key) return;
    noteAttempt(result, { field, text, resend: () => attempt(text, key) });
    setProblem('sentence' in result ? result.sentence : null);
    key.refused = result.kind === 'refused';
    // A field that may not be empty can still be cleared, on the way to other words.
    if (result.kind === 'done' || (key.refused && text.trim() !== ''))
      onceSettled(() => burst.current === key && setDraft(null));
  }

  function fits(length: number): boolean {
    if (length > LONGEST_TEXT) setProblem(TEXT_TOO_LONG);
    return length <= LONGEST_TEXT;
  }

  /** A change that `standsAlone`, as a click does, is an undo step of its own. */
  function type(text: string, standsAlone = false): void {
    const at = standsAlone ? -Infinity : performance.now();
    const paused = standsAlone || at - burst.current.at > PAUSE_BETWEEN_BURSTS;
    const key = { gesture: paused ? newGesture() : burst.current.gesture, at, refused: false };
    burst.current = key;
    setDraft(text);
    saving.put(() => void attempt(text, key));
    if (stored.length <= LONG_TEXT) saving.end();
  }

  function leave(): void {
    saving.end();
    onceSettled(() => burst.current.refused && setDraft(null));
  }

  useOnLeaving(saving.end);

  return { draft, problem, fits, type, leave };
}
