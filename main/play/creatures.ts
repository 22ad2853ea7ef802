// Does something to characters and monsters wherever they are. In a fight it has a fight's consequences.

import { loadCharacter, saveCharacter } from '#records/characters';
import { loadMonster, saveMonster } from '#records/monsters';
import type { StoredFight } from '#records/stored-fight';
import type { Cause, Ground } from '#rules/abilities/effects';
import { type Bearer, bearerOf } from '#rules/abilities/powers';
import { affect, asBearer, outsideFights } from '#rules/characters/effects';
import { combatantFor } from '#rules/combat/fight';
import { atOnce } from '#rules/combat/harm';
import type { Play } from '#rules/play';
import type { Effect } from '#shared/domain/ability';
import { refuse } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import type { CommandContext, QueryContext } from './context';
import { editFight } from './fights/editing';
import { fieldOf } from './fights/other-fights';
import { noteUsedUp } from './goods';

export function loadBearer(ctx: QueryContext, { type, id }: Subject) {
  const { db } = ctx;
  if (type === 'character') {
    const character = loadCharacter(db, id);
    return { bearer: asBearer(ctx, character), save: () => saveCharacter(db, character) };
  }
  if (type !== 'monster') refuse('Only a character or a monster can be chosen.');
  const { monster, block } = loadMonster(db, id);
  return { bearer: bearerOf(ctx, monster, block.level), save: () => saveMonster(db, monster) };
}

export interface Gathering {
  play: Play;
  ground: Ground<Bearer>;
  /** The same subject is always the same bearer. */
  find(subject: Subject): Bearer;
}

function gather<T>(
  ctx: CommandContext,
  play: Play,
  stored: StoredFight | null,
  run: (all: Gathering) => T,
): T {
  const loaded = new Map<
    string,
    ReturnType<typeof loadBearer> & { gear: Bearer['creature']['gear'] }
  >();
  const fighting = ({ subject }: Bearer['creature']) =>
    stored && combatantFor(stored.fight, subject);
  const [outside, inside] = [outsideFights(play), stored && atOnce(play, stored.fight)];
  const result = run({
    play,
    find(subject) {
      const c = stored && combatantFor(stored.fight, subject);
      if (c) return c;
      const key = `${subject.type} ${subject.id}`;
      const found = loaded.get(key) ?? loadBearer(ctx, subject);
      if (!loaded.has(key)) loaded.set(key, { ...found, gear: found.bearer.creature.gear });
      return found.bearer;
    },
    ground: {
      harm(victim, amount, kinds) {
        const c = fighting(victim.creature);
        if (c) inside?.harm(c, amount, kinds);
        else outside.harm(victim, amount, kinds);
      },
      change(victim, change) {
        const c = fighting(victim.creature);
        if (c) inside?.change(c, change);
        else outside.change(victim, change);
      },
    },
  });
  for (const { bearer, save, gear } of loaded.values()) {
    save();
    noteUsedUp(ctx, gear, bearer.creature.gear);
  }
  return result;
}

/** `subjects` are all whom `run` may ask for. Whatever it does to them is saved. */
export function withCreatures<T>(
  ctx: CommandContext,
  subjects: Subject[],
  run: (all: Gathering) => T,
): T {
  const field = subjects.map((subject) => fieldOf(ctx, subject)).find(Boolean);
  if (!field) return gather(ctx, ctx, null, run);
  return editFight(ctx, field.fightId, (stored, play) => gather(ctx, play, stored, run));
}

export const affectCreatures = (
  ctx: CommandContext,
  subjects: Subject[],
  effects: Effect[],
  cause: Cause<never>,
): void =>
  withCreatures(ctx, subjects, ({ play, ground, find }) =>
    affect(play, ground, effects, [...new Set(subjects.map(find))], cause),
  );
