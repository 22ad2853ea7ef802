import type { Position } from './contract/campaign';
import type { SpellText } from './domain/creature';
import type { StatBlock } from './domain/monster';

/** A spell that is only a name. */
export const BARE_SPELL: Omit<SpellText, 'name'> = {
  level: null,
  rounds: 0,
  range: '',
  text: '',
  abilities: [],
};

/** A monster with nothing set by hand. */
export const PLAIN_MONSTER: Omit<StatBlock, 'name' | 'plural' | 'level'> = {
  knownAs: '',
  fc: null,
  hitDice: '',
  damage: '',
  armour: 'none',
  shield: false,
  melee: 'natural',
  missile: null,
  attacks: 1,
  named: false,
  description: '',
  abilities: [],
  spells: [],
};

export const FIRST_POSITION: Position = {
  view: 'party',
  sheetId: null,
  trackId: null,
  placeId: null,
  hex: null,
  placePageId: null,
  holdingId: null,
  roomId: null,
  mode: 'stock',
  regionMode: null,
  fightId: null,
  journal: null,
  library: { section: 'bestiary', id: null },
  lab: 'dice',
  bench: null,
};
