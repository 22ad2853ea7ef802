import { STARTER_CONDITIONS } from '#resources/conditions';
import { readEffectsAlone } from '#shared/abilities/read';

const NAMES = STARTER_CONDITIONS.map(({ name }) => name);

/** What the GM would type, such as "2d6 fire, Alertness halves". */
export function effectsOf(line) {
  const { effects, unread } = readEffectsAlone(line, NAMES);
  if (!effects) throw new Error(`“${unread}” is not understood.`);
  return effects;
}

/** A condition that is only a name, which may be one that no line could spell. */
export const marked = (condition) => [
  {
    outcomes: [{ type: 'condition', condition, meaning: [], lasts: 'for good' }],
    save: null,
    target: null,
  },
];

/** The input with which a character casts the first spell on their sheet. */
export const firstSpell = ({ id, spells }, ...targetIds) => ({
  user: { type: 'character', id },
  power: { spellId: spells[0].id },
  targets: targetIds.map((target) => ({ type: 'character', id: target })),
});
