import { awaited } from '../../data/bridge';
import { onDemand } from '../../ui/on-demand';

export const HoldingsView = onDemand(() => import('./holdings-view'));
export const NewHolding = onDemand(() => import('./new-holding'));
export const NewWorld = onDemand(() => import('./world/new-world'));

export const generateHolding = () =>
  awaited(async () => (await import('./forecast/aim')).generateHolding());
