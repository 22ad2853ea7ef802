import type { Try } from '#shared/contract/exploring';
import type { Input } from '#shared/contract/index';
import { percent } from '#shared/words';
import { act } from '../../../data/commands';
import { go } from '../../../data/position';
import { useChosen } from './chosen';
import { showWanderers } from './wanderers';

type Trying = 'door.try' | 'trap.disarm' | 'explore.search';

/** By whoever is selected, or else by the best at it. */
export function attempt<Name extends Trying>(name: Name, input: Input<Name>) {
  return act<Trying>(
    name,
    { ...input, characterId: useChosen.getState().characterId },
    { onDone: ({ value }) => (value ? showWanderers(value) : go({ roomId: null })) },
  );
}

/** "Force · Hadwin 50%". The name is left out where it has been `said` already. */
export const withOdds = (verb: string, { name, chance }: Try, said?: string): string =>
  `${verb} · ${name === said ? '' : `${name} `}${percent(chance)}`;
