import type { Input } from '#shared/contract/index';
import { act } from './commands';
import { openFight } from './position';

type Beginning = 'fight.begin' | 'fight.fromRoom';

/** Opens the fight, also when it began only because the GM broke off another for it. */
export const beginFight = <Name extends Beginning>(name: Name, input: Input<Name>) =>
  act<Beginning>(name, input, {
    overruleLabel: 'Leave it, and begin this one',
    onDone: ({ value }) => typeof value === 'number' && openFight(value),
  });
