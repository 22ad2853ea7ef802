import type { Bridge } from '#shared/contract/channels';

declare global {
  interface Window {
    trovekeeper: Bridge;
  }
}

let inFlight = 0;
let settling: number | undefined;
const whenSettled: (() => void)[] = [];

/** True while the screen may be behind the campaign. */
export const isBusy = (): boolean => inFlight > 0 || settling !== undefined;

/** Runs once nothing is in flight and the last answer has been rendered, in the order asked. */
export function onceSettled(work: () => void): void {
  whenSettled.push(work);
  if (!isBusy()) settleSoon();
}

export const hasBacklog = (): boolean => isBusy() || whenSettled.length > 0;

function settleSoon(): void {
  window.clearTimeout(settling);
  settling = window.setTimeout(() => {
    settling = undefined;
    if (inFlight > 0) return;
    whenSettled.shift()?.();
    if (whenSettled.length > 0) settleSoon();
    else if (inFlight === 0) document.body.removeAttribute('aria-busy');
  });
}

export const invoke: Bridge['invoke'] = async (request) => {
  inFlight++;
  document.body.setAttribute('aria-busy', 'true');
  try {
    return await window.trovekeeper.invoke(request);
  } finally {
    inFlight--;
    settleSoon();
  }
};
