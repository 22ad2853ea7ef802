import type { Bridge } from '#shared/contract/channels';
import type { Input, Output, QueryName } from '#shared/contract/index';
import type { Result } from '#shared/contract/messages';

declare global {
  interface Window {
    trovekeeper: Bridge;
    /** Collects garbage. */
    gc?(): void;
  }
}

let inFlight = 0;
let settling: number | undefined;
const whenSettled: (() => void)[] = [];

/** True while the screen may be behind the campaign. */
export const isBusy = (): boolean => inFlight > 0 || settling !== undefined;

/** Runs once nothing is in flight and the last answer has been rendered, in the order asked. */
export function onceSettled(work: () => void, first = false): void {
  if (first) whenSettled.unshift(work);
  else whenSettled.push(work);
  document.body.setAttribute('aria-busy', 'true');
  if (!isBusy()) settleSoon();
}

export const hasBacklog = (): boolean => isBusy() || whenSettled.length > 0;

function settleSoon(): void {
  window.clearTimeout(settling);
  settling = window.setTimeout(() => {
    settling = undefined;
    if (inFlight > 0) return;
    const work = whenSettled.shift();
    work?.();
    if (work) settleSoon();
    else document.body.removeAttribute('aria-busy');
  });
}

/** Work that the screen is waiting for. */
export async function awaited<T>(work: () => Promise<T>): Promise<T> {
  inFlight++;
  document.body.setAttribute('aria-busy', 'true');
  try {
    return await work();
  } finally {
    inFlight--;
    settleSoon();
  }
}

export const invoke: Bridge['invoke'] = (request) =>
  awaited(() => window.trovekeeper.invoke(request));

let batch: { requests: Parameters<Bridge['ask']>[0]; answers: Promise<Result<never>[]> } | null =
  null;

/** Queries asked together are answered together, so that the screen is drawn once for them all. */
export async function ask<Name extends QueryName | 'app.state'>(
  name: Name,
  input: Input<Name>,
): Promise<Result<Output<Name>>> {
  batch ??= {
    requests: [],
    answers: awaited(async () => {
      await Promise.resolve();
      const requests = batch?.requests ?? [];
      batch = null;
      return JSON.parse(await window.trovekeeper.ask(requests));
    }),
  };
  const place = batch.requests.push({ name, input }) - 1;
  return (await batch.answers)[place] ?? { kind: 'failed', sentence: 'No answer came.' };
}
