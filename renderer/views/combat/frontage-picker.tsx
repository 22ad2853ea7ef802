import type { FightView } from '#shared/contract/combat';
import { act } from '../../data/commands';
import { Picker } from '../../ui/picker';

const USUAL = [0, 1, 2, 3, 4, 6, 9];

export function FrontagePicker({ fight }: { fight: FightView }) {
  const choiceOf = (frontage: number) => ({
    id: frontage,
    label: frontage > 0 ? `${frontage} on each side` : 'No limit',
    also: `${frontage}`,
    note: frontage === fight.frontage && 'Now',
    run: () => act('fight.setFrontage', { fightId: fight.id, frontage }),
  });
  return (
    <Picker
      title="How many can be in melee at once?"
      placeholder="Any number"
      choices={USUAL.map(choiceOf)}
      fromQuery={(typed) =>
        /^\d+$/.test(typed) && !USUAL.includes(Number(typed)) ? choiceOf(Number(typed)) : null
      }
    />
  );
}
