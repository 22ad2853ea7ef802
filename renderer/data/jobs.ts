import { useEffect, useRef, useState } from 'react';
import type { Input, JobName, Output } from '#shared/contract/index';
import { hasBacklog, invoke } from './bridge';
import { onChange } from './queries';

/** A job waits for this long a lull, so that it is not begun afresh for each of a run of keys.
 * It depends on which has changed. */
const LULL_MS = { question: 60, campaign: 250 };

export interface Job<Value> {
  /** The latest answer. While `stale`, it is to the question as it last stood. */
  data: Value | undefined;
  problem: string | undefined;
  stale: boolean;
  finished: boolean;
}

const WAITING = { data: undefined, problem: undefined, stale: true, finished: false };

/**
 * A live answer from the worker, which sharpens until it is finished. It goes straight to the
 * bridge, because no key should wait for it. A null input asks nothing.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | null,
): Job<Output<Name>> {
  const [job, setJob] = useState<Job<Output<Name>>>(WAITING);
  const latest = useRef(input);
  latest.current = input;
  const question = JSON.stringify(input);

  useEffect(() => {
    const input = latest.current;
    if (question === 'null' || input === null) return setJob(WAITING);
    let attempt = 0;
    let timer: number | undefined;
    let read: string[] | null = null;

    const ask = async (mine: number, ticket?: string) => {
      const result = await window.trovekeeper.invoke({ name, input, ticket });
      if (mine !== attempt || result.kind === 'needs-dice') return;
      if (result.kind !== 'done')
        return setJob({ data: undefined, problem: result.sentence, stale: false, finished: true });
      read ??= result.tables;
      setJob({ data: result.value, problem: undefined, stale: false, finished: !result.ticket });
      if (result.ticket) void ask(mine, result.ticket);
    };

    function restart(lull: number): void {
      const mine = ++attempt;
      read = null;
      setJob((last) => (last.stale ? last : { ...last, stale: true, finished: false }));
      window.clearTimeout(timer);
      timer = window.setTimeout(() => (hasBacklog() ? restart(lull) : ask(mine)), lull);
    }

    restart(LULL_MS.question);
    const stopListening = onChange((tables) => {
      if (!read || read.some((table) => tables.includes(table))) restart(LULL_MS.campaign);
    });
    return () => {
      attempt++;
      window.clearTimeout(timer);
      stopListening();
    };
  }, [name, question]);

  return job;
}

/** Its last answer, for which keys do wait. Undefined if it is refused. */
export async function finishJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  ticket?: string,
): Promise<Output<Name> | undefined> {
  const result = await invoke({ name, input, ticket });
  if (result.kind !== 'done') return undefined;
  return result.ticket ? finishJob(name, input, result.ticket) : result.value;
}
