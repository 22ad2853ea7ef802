// The abilities that are at work on a creature, wherever each comes from.
import { writeCircumstance } from '#shared/abilities/write';
import type { Moment, Quality } from '#shared/ability-terms';
import type { Ability, Bonus, Limit } from '#shared/domain/ability';
import type { Creature, Wound } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { openWords, SECRET, withoutMarks } from '#shared/markup';
import { isOneOf, WEAPONS } from '#shared/terms';
import type { Setting } from '../play';

export interface Power {
  ability: Ability;
  moment: Moment | null;
  quality: Quality | null;
  limits: Limit[];
  /** The item, wound or condition that gives it. Empty for the creature's own. */
  source: string;
  gearId: number | null;
  /** Tells it from the others of its source. Counted ones keep theirs as other lines come and go. */
  slot: string;
  /** Tells it from all of the creature's others. */
  key: string;
}

/** Sorted once, so that a roll looks only at the few lines that could bear on it. */
export interface Powers {
  all: Power[];
  qualities: Power[];
  bonuses: { bonus: Bonus; label: string }[];
  defences: Power[];
  /** Those with a moment. */
  timed: Power[];
  /** One of them may, unbidden, touch somebody who was no party to a blow. */
  reachFar: boolean;
  /** All the words of its lines of one sort, such as its traits. */
  words: Record<'is' | 'deals' | 'immune to' | 'only harmed by', string[]>;
}

export interface Bearer {
  creature: Creature;
  level: number;
  powers: Powers;
}

export const limitsOf = (ability: Ability): Limit[] => ('limits' in ability ? ability.limits : []);

export const nameOf = ({ ability, source }: Power): string => ability.name || source;

/** It is hidden, or comes from something whose whole name is secret. */
export const isSecret = ({ ability, source }: Power): boolean =>
  ability.hidden || (source.includes(SECRET) && openWords(source) === '');

/** The log marks what a secret power did, so that the players' screen can leave it out. */
export const markedFor = (power: Power, words: string): string =>
  isSecret(power) ? SECRET + withoutMarks(words) + SECRET : words;

function powersIn(abilities: Ability[], holder: string, source: string, gearId: number | null) {
  let counted = 0;
  return abilities.map((ability, i): Power => {
    const limits = limitsOf(ability);
    const slot = limits.some((limit) => 'uses' in limit) ? `${counted++}` : `line ${i}`;
    const moment = 'moment' in ability ? ability.moment : null;
    const quality = ability.type === 'quality' ? ability.quality : null;
    return { ability, moment, quality, limits, source, gearId, slot, key: `${holder}/${slot}` };
  });
}

const remembered = new WeakMap<Ability[], Power[]>();

/** A forecast gives the same few conditions to the same few creatures again and again. */
function powersFrom(abilities: Ability[], sort: string, source: string): Power[] {
  const known = remembered.get(abilities);
  if (known && (known[0]?.source ?? source) === source) return known;
  const powers = powersIn(abilities, `${sort} ${source}`.trim(), source, null);
  remembered.set(abilities, powers);
  return powers;
}

const labelOf = (power: Power, { when }: Bonus): string =>
  markedFor(power, nameOf(power) || (when ? writeCircumstance(when) : 'ability'));

function sorted(all: Power[]): Powers {
  const words: Powers['words'] = { is: [], deals: [], 'immune to': [], 'only harmed by': [] };
  const reachFar = all.some(
    ({ ability, moment }) =>
      moment !== 'as an action' &&
      ability.type === 'trigger' &&
      ability.effects.some(({ target }) => target),
  );
  const powers: Powers = {
    all,
    qualities: [],
    bonuses: [],
    defences: [],
    timed: [],
    reachFar,
    words,
  };
  for (const power of all) {
    const { ability } = power;
    if (power.moment) powers.timed.push(power);
    else if (power.quality) powers.qualities.push(power);
    else if (ability.type === 'bonus')
      powers.bonuses.push({ bonus: ability, label: labelOf(power, ability) });
    else if (ability.type === 'is' || ability.type === 'deals')
      words[ability.type].push(...ability.words);
    else if ('words' in ability) {
      powers.defences.push(power);
      if (ability.type === 'immune to' || ability.type === 'only harmed by')
        words[ability.type].push(...ability.words);
    }
  }
  return powers;
}

export const NO_POWERS = sorted([]);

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
export function powersOf(setting: Setting, creature: Creature, weaponId?: number | null): Powers {
  const powers = [...powersFrom(creature.abilities, 'own', '')];
  for (const gear of creature.gear)
    if (gear.abilities.length > 0 && isAtWork(gear, weaponId)) powers.push(...powersOfGear(gear));
  for (const { abilities, name } of openWounds(setting, creature))
    powers.push(...powersFrom(abilities, 'wound', name));
  for (const { abilities, name } of creature.conditions)
    powers.push(...powersFrom(abilities, 'condition', name));
  return sorted(powers);
}

export const bearerOf = (setting: Setting, creature: Creature, level: number): Bearer => ({
  creature,
  level,
  powers: powersOf(setting, creature),
});

export function powerGiving({ powers }: Bearer, quality: Quality): Power | undefined {
  for (const power of powers.qualities) if (power.quality === quality) return power;
  return undefined;
}

export const has = (bearer: Bearer, quality: Quality): boolean =>
  powerGiving(bearer, quality) !== undefined;

export const speedOf = (bearer: Bearer): number => (has(bearer, 'half speed') ? 15 : 30);
