// The abilities that are at work on a creature, wherever each comes from.
import type { Moment, Quality } from '#shared/ability-terms';
import type { Ability, Limit } from '#shared/domain/ability';
import type { Creature, Wound } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { isOneOf, WEAPONS } from '#shared/terms';
import type { Setting } from '../play';

export interface Power {
  ability: Ability;
  /** These two are copied out of the ability, since a forecast asks for them at every step. */
  moment: Moment | null;
  quality: Quality | null;
  /** The item, wound or condition that gives it. Empty for the creature's own. */
  source: string;
  gearId: number | null;
  /** Tells it from the others of its source. Counted ones keep theirs as other lines come and go. */
  slot: string;
  /** Tells it from all of the creature's others. */
  key: string;
}

export interface Bearer {
  creature: Creature;
  level: number;
  powers: Power[];
}

export const limitsOf = (ability: Ability): Limit[] => ('limits' in ability ? ability.limits : []);

export const nameOf = ({ ability, source }: Power): string => ability.name || source;

function powersIn(abilities: Ability[], holder: string, source: string, gearId: number | null) {
  let counted = 0;
  return abilities.map((ability, i): Power => {
    const slot = limitsOf(ability).some((limit) => 'uses' in limit) ? `${counted++}` : `line ${i}`;
    const moment = 'moment' in ability ? ability.moment : null;
    const quality = ability.type === 'quality' ? ability.quality : null;
    return { ability, moment, quality, source, gearId, slot, key: `${holder}/${slot}` };
  });
}

export const powersOfGear = ({ abilities, id, name }: Gear): Power[] =>
  powersIn(abilities, `gear ${id}`, name, id);

export const openWounds = ({ now }: Pick<Setting, 'now'>, creature: Creature): Wound[] =>
  creature.wounds.filter((wound) => wound.healsAt === null || wound.healsAt > now);

/** A weapon works while it is wielded, armour or a shield while worn, and the rest while carried. */
export function isAtWork(gear: Gear, weaponId?: number | null): boolean {
  if (gear.broken || gear.quantity === 0) return false;
  if (gear.kind === 'item' || gear.kind === "doctor's bag") return true;
  return weaponId !== undefined && isOneOf(WEAPONS, gear.kind) ? gear.id === weaponId : gear.inUse;
}

/** `weaponId` is the one in hand in a fight, which need not be the one that the sheet has in use. */
export function powersOf(setting: Setting, creature: Creature, weaponId?: number | null): Power[] {
  const powers = powersIn(creature.abilities, 'own', '', null);
  for (const gear of creature.gear)
    if (gear.abilities.length > 0 && isAtWork(gear, weaponId)) powers.push(...powersOfGear(gear));
  for (const { abilities, name } of openWounds(setting, creature))
    powers.push(...powersIn(abilities, `wound ${name}`, name, null));
  for (const { abilities, name } of creature.conditions)
    powers.push(...powersIn(abilities, `condition ${name}`, name, null));
  return powers;
}

export const bearerOf = (setting: Setting, creature: Creature, level: number): Bearer => ({
  creature,
  level,
  powers: powersOf(setting, creature),
});

export function powerGiving({ powers }: Bearer, quality: Quality): Power | undefined {
  for (const power of powers) if (power.quality === quality) return power;
  return undefined;
}

export const has = (bearer: Bearer, quality: Quality): boolean =>
  powerGiving(bearer, quality) !== undefined;

type List = Extract<Ability, { words: string[] }>['type'];

/** All the words of its lines of one sort, such as its traits. */
export function wordsOf({ powers }: Bearer, list: List): string[] {
  const words: string[] = [];
  for (const { ability } of powers) if (ability.type === list) words.push(...ability.words);
  return words;
}

export const speedOf = (bearer: Bearer): number => (has(bearer, 'half speed') ? 15 : 30);
