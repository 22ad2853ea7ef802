import { characterRows } from '#records/character-rows';
import { loadCharacter } from '#records/characters';
import { fightRows, statusOf, unfinishedFights } from '#records/fights';
import { groupIdIn, setGroup } from '#records/groups';
import type { StoredFight } from '#records/stored-fight';
import type { Source } from '#rules/combat/enlist';
import { type Combatant, everyone, type Fight, namedGroups, type Side } from '#rules/combat/fight';
import type { Play } from '#rules/play';
import type { Parsed } from '#shared/contract/index';
import { isPartySide } from '#shared/domain/fight';
import { refuse } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import type { CommandContext } from '../context';
import { editFight } from './editing';
import { freeFromOtherFights } from './other-fights';

export const partySide = (stored: StoredFight): Side =>
  stored.fight.sides.find((side) => isPartySide(side)) ?? stored.addSide('Party', true);

export function sideFor(stored: StoredFight, choice: Parsed<'fight.addFoes'>['side']): Side {
  if (typeof choice === 'number') return stored.side(choice);
  if (choice) return stored.addSide(choice.name, choice.allied, choice.fromBehind);
  return stored.fight.sides.find((side) => !isPartySide(side)) ?? stored.addSide('Foes', false);
}

export function enlistAll(
  stored: StoredFight,
  play: Play,
  sources: Source[],
  side: Side,
): Combatant[] {
  const joined = sources.flatMap((source) => stored.enlist(source, side) ?? []);
  if (stored.fight.round > 0)
    for (const who of namedGroups(joined)) play.log?.({ type: 'joinedFight', who });
  return joined;
}

export function nameAfterFoes({ db }: CommandContext, { row }: StoredFight, foes: Combatant[]) {
  const [first] = namedGroups(foes);
  if (row.unnamed && first) fightRows.update(db, row.id, { name: first.name, unnamed: false });
}

export function freeToJoin(ctx: CommandContext, fightId: number, who: Subject[]): void {
  if (statusOf(fightRows.get(ctx.db, fightId)) === 'running')
    freeFromOtherFights(ctx, fightId, who);
}

export function joinFight(ctx: CommandContext, fightId: number, characterId: number): void {
  freeToJoin(ctx, fightId, [{ type: 'character', id: characterId }]);
  if (fightRows.get(ctx.db, fightId).round > 0)
    setGroup(ctx.db, [characterRows.get(ctx.db, characterId).id], groupIdIn(ctx.db, fightId));
  editFight(ctx, fightId, (stored, play) => {
    const character = loadCharacter(ctx.db, characterId);
    if (character.dead) refuse(`${character.name} is dead.`);
    for (const c of enlistAll(stored, play, [{ character }], partySide(stored)))
      c.state.invited = true;
  });
}

/** Changes monsters in every fight that has yet to end. */
export function inEveryFight(
  ctx: CommandContext,
  monsterIds: number[],
  change: (fight: Fight, c: Combatant) => void,
): void {
  for (const { id } of unfinishedFights(ctx.db)) {
    editFight(ctx, id, ({ fight }) => {
      for (const c of everyone(fight)) {
        if (c.group && monsterIds.includes(c.creature.subject.id)) change(fight, c);
      }
    });
  }
}
