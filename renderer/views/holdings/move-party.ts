import { create } from 'zustand';
import type { Input } from '#shared/contract/index';
import type { Meeting } from '#shared/contract/maps';
import { act, warn } from '../../data/commands';

type Move = `explore.${'moveParty' | 'enter' | 'follow'}`;

export const useTrapsMet = create<{ met: Meeting | null }>(() => ({ met: null }));

export const forgetTrap = (id: number): void =>
  useTrapsMet.setState(({ met }) => ({
    met: met && { ...met, trapIds: met.trapIds.filter((other) => other !== id) },
  }));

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
      useTrapsMet.setState({ met: done.value });
      warn({ ...done, value: done.value?.warning ?? null });
    },
  });
