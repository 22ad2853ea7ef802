import { DAY } from '#shared/clock';
import { type Creature, UNSAVED, type Wound } from '#shared/domain/creature';
import type { WoundRow } from '#shared/domain/house-rules';
import { count, sameName } from '#shared/words';
import { by } from '../dice/dice';
import type { Play, Setting } from '../play';

function woundFor({ rules }: Setting, total: number): WoundRow {
  const rows = rules.woundTable.toSorted((a, b) => a.from - b.from);
  const row = rows.findLast((candidate) => candidate.from <= total) ?? rows[0];
  if (!row) throw new Error('The wound table is empty.');
  return row;
}

function woundFrom(
  { name, abilities }: Pick<Wound, 'name' | 'abilities'>,
  now: number,
  days: number | null,
): Wound {
  const healsAt = days === null ? null : now + days * DAY;
  return { id: UNSAVED, name, abilities, takenAt: now, healsAt };
}

/** A wound given by hand has the effects of its namesake in the table, if there is one. */
export function woundNamed({ rules, now }: Setting, name: string, days: number | null): Wound {
  const row = rules.woundTable.find((known) => sameName(known.name, name));
  return woundFrom(row ?? { name, abilities: [] }, now, days);
}

export function timeToMend({ now }: Setting, { healsAt }: Wound): string {
  return healsAt === null
    ? 'for good'
    : `mends in ${count(Math.ceil((healsAt - now) / DAY), 'day')}`;
}

function rollCriticalWound(play: Play, creature: Creature): void {
  const belowZero = Math.max(0, -creature.hits);
  const rowOf = (face: number) => woundFor(play, face + belowZero);
  const roll = play.dice.roll('d6', by(creature, 'critical wound'), (face) => rowOf(face).name);
  const row = rowOf(roll.value);
  if (row.fatal) {
    creature.dead = true;
    play.log?.({ type: 'diedOfWound', who: creature, roll, belowZero });
    return;
  }
  const days = row.days
    ? play.dice.roll(row.days, by(creature, `days the ${row.name} lasts`))
    : null;
  creature.wounds.push(woundFrom(row, play.now, days && Math.max(1, days.value)));
  play.log?.({ type: 'woundTaken', who: creature, roll, belowZero, wound: row, days });
}

/** What follows from losing Hits, once the moment has passed. */
export function sufferIfDown(play: Play, creature: Creature): void {
  if (creature.hits > 0 || creature.dead) return;
  if (!creature.named) creature.dead = true;
  else if (play.rules.criticalWounds) rollCriticalWound(play, creature);
}
