import type { Accomplishment, Character } from '#shared/domain/character';
import { UNSAVED } from '#shared/domain/creature';

type Identity = Pick<Character, 'id' | 'name' | 'player' | 'hireling' | 'stats'>;

/** What follows from being a character, and so is not stored. */
export const asCreature = ({ id, hireling }: Pick<Character, 'id' | 'hireling'>) =>
  ({ subject: { type: 'character', id }, played: !hireling, named: true }) as const;

export function blankCharacter(identity: Identity): Character {
  return {
    ...identity,
    ...asCreature(identity),
    standing: 'active',
    dead: false,
    mourned: false,
    rank: 'front',
    hits: 0,
    maxHits: 0,
    mana: 0,
    fcOverride: null,
    manaOverride: null,
    lettersOwed: 0,
    spellsOwed: 0,
    daysUnfed: 0,
    hardships: [],
    style: '',
    abilities: [],
    uses: {},
    conditions: [],
    notes: '',
    portrait: null,
    levels: [],
    gear: [],
    accomplishments: [],
    tasks: [],
    wounds: [],
    spells: [],
  };
}

export function ambition(text: string): Accomplishment {
  return { id: UNSAVED, text, endgame: false, fulfilledAt: null, spentOn: null, reward: '' };
}
