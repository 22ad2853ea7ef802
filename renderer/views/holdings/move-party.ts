import type { Input } from '#shared/contract/index';
import { act, warn } from '../../data/commands';

type Move = `explore.${'moveParty' | 'enter' | 'follow'}`;

/** However the party gets there, the GM is warned of traps, and `arrived` runs only once it has. */
export const moveParty = <Name extends Move>(
  name: Name,
  input: Input<Name>,
  arrived?: () => void,
) =>
  act<Move>(name, input, {
    overruleLabel: 'Let them through',
    onDone(done) {
      arrived?.();
      warn(done);
    },
  });
