import { changeCharacters, livingCharacters } from '#records/characters';
import { runningFights } from '#records/fights';
import { monsterRows } from '#records/holdings';
import { spentSpellcasters } from '#records/monsters';
import { restMonster, restParty } from '#rules/characters/recovery';
import type { Recovery } from '#rules/log/clock';
import type { Character } from '#shared/domain/character';
import type { CommandContext } from './context';
import { isInTown, mealsUntil } from './meals';

export function gateRest(ctx: CommandContext): void {
  const [fight] = runningFights(ctx.db);
  if (fight) ctx.gate(`“${fight.name}” is still being fought.`);
}

/** Of the `nights` before `until`, only those on which somebody eats give them Hits. */
export function rest(ctx: CommandContext, nights: number, until: number): Recovery[] {
  const { db } = ctx;
  for (const { monster } of spentSpellcasters(db))
    if (restMonster(monster)) monsterRows.update(db, monster.id, { mana: monster.mana });

  const party = livingCharacters(db);
  const hungry = isInTown(ctx) ? [] : mealsUntil(ctx, until).hungry;
  const nightsFed = ({ id }: Character) =>
    nights - (hungry.find(({ who }) => who.id === id)?.days ?? 0);
  return changeCharacters(db, party, () => restParty(ctx, party, nightsFed));
}
