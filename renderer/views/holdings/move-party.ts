import type { Input } from '#shared/contract/index';
import { act } from '../../data/commands';
import { openHolding } from '../../data/position';

type Move = `explore.${'moveParty' | 'enter' | 'follow' | 'goOn'}` | 'door.open';

/** However far the party gets, the panel then shows what is in front of it. */
export const moveParty = <Name extends Move>(name: Name, input: Input<Name>) =>
  act<Move>(name, input, {
    overruleLabel: 'Let them through',
    onDone: ({ value }) => openHolding(value),
  });
