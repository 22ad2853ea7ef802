import { DAY, HOUR } from '#shared/clock';
import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import type { Play, Setting } from '../play';
import { good, say, strong, told } from '../telling';
import { levelOf, maxMana } from './levels';

export const AID_MINUTES = 10;
const REST_MINUTES = 6 * HOUR;

/** Healing counts up from 0. Returns the Hits gained. */
export function heal(creature: Creature, amount: number): number {
  if (creature.dead || amount <= 0) return 0;
  const from = Math.max(0, creature.hits);
  creature.hits = Math.max(from, Math.min(creature.maxHits, from + amount));
  return creature.hits - from;
}

export function nextDawn({ rules, now }: Setting): number {
  const dawn = rules.dawnHour * HOUR;
  return (Math.floor((now - dawn) / DAY) + 1) * DAY + dawn;
}

/** A night's rest lasts until dawn, and at least the six hours that restore mana. */
export const endOfRest = (setting: Setting): number =>
  Math.max(nextDawn(setting), setting.now + REST_MINUTES);

export function restFor({ rules }: Setting, character: Character, nights = 1): number {
  character.mana = Math.max(character.mana, maxMana(character));
  return heal(character, levelOf(character) * rules.restHitsPerLevel * nights);
}

export const needsAid = (creature: Creature): boolean => !creature.dead && creature.hits <= 0;

export function giveAid(play: Play, patients: Creature[], party: Character[]): void {
  const hasBag = party.some(
    (c) => !c.dead && c.gear.some((g) => g.kind === "doctor's bag" && !g.broken),
  );
  for (const patient of patients) {
    heal(patient, hasBag ? play.rules.doctorHits : play.rules.aidHits);
    play.log?.(
      told(
        'note',
        say`${patient} is ${good('tended')}, and has ${strong(patient.hits)} of ${patient.maxHits} Hits`,
        hasBag ? say`with a doctor’s bag` : [],
      ),
    );
  }
}

export function tellMendedWounds(play: Play, creature: Creature, until: number): void {
  for (const { name, healsAt } of creature.wounds) {
    if (healsAt !== null && healsAt > play.now && healsAt <= until) {
      play.log?.(told('wound', say`${creature} has ${good('mended')}: ${name}`));
    }
  }
}
