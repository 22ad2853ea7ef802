// The campaign's people and monsters, and a typical Fighter, as the sides of a duel.
import { lines } from '#resources/conditions';
import type { Duellist } from '#shared/contract/lab';
import type { Character } from '#shared/domain/character';
import type { Values } from '#shared/domain/lab-fields';
import type { StatBlock } from '#shared/domain/monster';
import { isOneOf, WEAPONS } from '#shared/terms';
import { takesCharges } from '../abilities/limits';
import { nameOf, type Power, powersOf } from '../abilities/powers';
import { blankCharacter } from '../characters/blank';
import { additionalHits, fcByRules } from '../characters/levels';
import { monsterFc } from '../characters/monsters';
import { isMissile } from '../combat/arms';
import { characterProfile } from '../combat/enlist';
import { spreadOf, summarise } from '../dice/spread';
import { hitDice } from '../growth/level-up';
import { HOUSE_DEFAULTS } from '../house-defaults';
import type { Setting } from '../play';
import { skill } from '../tasks/tasks';
import { nameInDuel, sortForDuel } from './duel-abilities';

function averageOf(expression: string): number {
  const spread = spreadOf(expression);
  return Math.max(1, Math.round(spread ? summarise(spread).mean : 1));
}

const duelWeapon = (kind: string | undefined) => (kind && isOneOf(WEAPONS, kind) ? kind : 'sword');

const present = (things: (string | false | undefined)[]): string[] => [
  ...new Set(things.flatMap((thing) => thing || [])),
];

export function characterInDuel(setting: Setting, character: Character): Duellist {
  const { fc, level, armour, shield, weapons, highPhysique } = characterProfile(setting, character);
  const [weapon] = weapons;
  // A duel begins fresh, and like the odds it leaves a character's charges unspent.
  const powers = powersOf(setting, { ...character, conditions: [] }, weapon?.id ?? null).all;
  const named = (power: Power) => ({ ...power.ability, name: nameOf(power) });
  const { counted, leftOut } = sortForDuel(setting, [
    ...(weapon?.magic ? lines('deals magic') : []),
    ...powers.filter((power) => !takesCharges(power)).map(named),
  ]);
  return {
    name: character.name,
    abilities: counted,
    values: {
      fc,
      level,
      armour,
      hits: character.maxHits,
      skill: skill(character, 'Melee').value,
      shield: shield !== null && !shield.smashed && !weapon?.twoHanded,
      weapon: duelWeapon(weapon?.kind),
    },
    leftOut: present([
      !weapon && 'being unarmed',
      weapon?.magic && 'the magic weapon’s die',
      weapon?.twoHanded && highPhysique && !isMissile(weapon) && 'the two-handed die',
      shield && skill(character, 'Shield Block').value > 0 ? 'skill in Shield Block' : false,
      character.spells.length > 0 && 'spells',
      ...leftOut,
      ...powers.filter(takesCharges).map(named).map(nameInDuel),
    ]),
  };
}

export function monsterInDuel(
  setting: Pick<Setting, 'rules' | 'conditions'>,
  block: StatBlock,
): Duellist {
  const { name, level, armour, shield, attacks, damage, missile } = block;
  const { counted, leftOut } = sortForDuel(setting, block.abilities);
  return {
    name,
    abilities: counted,
    values: {
      fc: monsterFc(setting.rules, block),
      level,
      armour,
      hits: averageOf(block.hitDice || `${level}d6`),
      skill: 0,
      shield,
      weapon: duelWeapon(block.melee),
    },
    leftOut: present([
      attacks > 1 && `${attacks} attacks a round`,
      damage && `damage of ${damage}`,
      missile ? `the ${missile}` : false,
      block.spells.length > 0 && 'spells',
      ...leftOut,
    ]),
  };
}

/** A pure Fighter whose dice for Hits came out average. */
export function typicalFighter(level: number): Values {
  const character = blankCharacter({
    id: 0,
    name: '',
    player: '',
    hireling: false,
    stats: { physique: 10, craft: 10, spirit: 10 },
  });
  const taken = {
    id: 0,
    source: 'gm',
    reason: '',
    way: 'steel',
    maxHits: null,
    earnedAt: 0,
  } as const;
  character.levels = Array.from({ length: level }, () => taken);
  character.maxHits = averageOf(hitDice(level)) + additionalHits(character);
  return { level, fc: fcByRules(HOUSE_DEFAULTS, character), hits: character.maxHits };
}
