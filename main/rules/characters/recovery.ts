import { HOUR } from '#shared/clock';
import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import { nextDawn } from '../dawn';
import type { Recovery } from '../log/clock';
import type { Play, Setting } from '../play';
import { levelOf, maxMana } from './levels';

export const AID_MINUTES = 10;
export const REST_MINUTES = 6 * HOUR;

/** Healing counts up from 0. Returns the Hits gained. */
export function heal(creature: Creature, amount: number): number {
  if (creature.dead || amount <= 0) return 0;
  const from = Math.max(0, creature.hits);
  creature.hits = Math.max(from, Math.min(creature.maxHits, from + amount));
  return creature.hits - from;
}

/** By hand, and so with no wound. */
export function setHits(creature: Creature, hits: number): void {
  if (hits > creature.maxHits)
    refuse(
      `${creature.name} has at most ${creature.maxHits} Hits. Raise the maximum first.`,
      'hits',
    );
  creature.hits = hits;
}

/** A night's rest lasts until dawn, and at least the six hours that restore mana. */
export const endOfRest = (setting: Setting): number =>
  Math.max(nextDawn(setting), setting.now + REST_MINUTES);

export function restFor({ rules }: Setting, character: Character, nights = 1): number {
  character.mana = Math.max(character.mana, maxMana(character));
  return heal(character, levelOf(character) * rules.restHitsPerLevel * nights);
}

/** With no nights, it is the six hours that restore only mana. Returns those who gained. */
export const restParty = (
  setting: Setting,
  party: Character[],
  nightsOf: (who: Character) => number,
): Recovery[] =>
  party.flatMap((who) => {
    const before = who.mana;
    const hits = restFor(setting, who, nightsOf(who));
    return hits > 0 || who.mana > before ? { who, hits, mana: who.mana - before } : [];
  });

/** A monster has one mana for each of its spells. */
export const monsterMana = ({ spells }: { spells: unknown[] }): number => spells.length;

/** Rest gives a monster its mana back, and no Hits. False when it lacked none. */
export function restMonster(monster: Creature): boolean {
  if (monster.mana >= monsterMana(monster)) return false;
  monster.mana = monsterMana(monster);
  return true;
}

export const needsAid = (creature: Creature): boolean => !creature.dead && creature.hits <= 0;

export function giveAid(play: Play, patients: Creature[], party: Creature[]): void {
  const withBag = party.some(
    (c) => !c.dead && c.gear.some((g) => g.kind === "doctor's bag" && !g.broken),
  );
  for (const who of patients) {
    heal(who, withBag ? play.rules.doctorHits : play.rules.aidHits);
    play.log?.({ type: 'aidGiven', who, hits: who.hits, maxHits: who.maxHits, withBag });
  }
}

/** The wounds that mend between now and then, each with its minute. */
export const mendings = ({ now }: Setting, who: Creature, until: number) =>
  who.wounds.flatMap(({ name: wound, healsAt: at }) =>
    at !== null && at > now && at <= until ? { who, wound, at } : [],
  );
