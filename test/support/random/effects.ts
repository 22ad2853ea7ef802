import { effectsOf } from '../effects';

const LINES = [
  '4',
  '3d6 fire, Alertness halves',
  'heals 1d6',
  'Toughness or poisoned for 1 hour',
  '%%cursed%% until saved',
  'Morale',
];

export function effectsInputs({ any, flip, maybe, row, idOf }) {
  const character = (id = idOf('characters')) => ({ type: 'character', id });
  const anyone = () => (flip() ? character() : { type: 'monster', id: idOf('monsters') });
  const some = () => [anyone(), anyone()];
  const scene = () => ({
    fightId: maybe(idOf('fights')),
    roomId: maybe(idOf('rooms')),
    chosen: some(),
  });
  const effects = () => ({ effects: effectsOf(any(LINES)) });
  function using() {
    const { id = idOf('spells WHERE characterId'), characterId } = row('spells WHERE characterId');
    return { user: character(characterId), power: { spellId: id } };
  }
  return {
    commands: {
      'creatures.affect': () => ({ subjects: some(), ...effects() }),
      'conditions.lift': () => {
        const { name = 'prone', characterId } = row('conditions WHERE characterId');
        return { subjects: [character(characterId), anyone()], name };
      },
      'power.use': () => ({
        ...using(),
        targets: any([[], [anyone()], some()]),
        gearId: any([null, null, null, idOf('gear')]),
        now: flip(),
      }),
    },
    queries: {
      'creatures.atHand': scene,
      'creatures.odds': () => ({ subjects: some(), of: flip() ? effects() : using() }),
      'power.list': scene,
      'power.items': () => ({}),
    },
  };
}
