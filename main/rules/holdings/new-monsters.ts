import type { StatBlock } from '#shared/domain/monster';
import { inField } from '#shared/refusal';
import type { Rank } from '#shared/terms';
import { labelOf, rollMonsterHits } from '../characters/monsters';
import { countFoes, readFoes } from '../combat/foe-text';
import type { Play } from '../play';
import type { Lookups } from './holding';

/** One group of monsters that has just been rolled up. */
export interface NewMonsters {
  block: StatBlock;
  hidden: boolean;
  rank: Rank;
  members: { roomId: number | null; number: number | null; hits: number }[];
}

interface Wanted {
  block: StatBlock;
  /** One for each monster. */
  roomIds: (number | null)[];
  hidden?: boolean;
  rank?: Rank;
  /** Made up from a typed line, since nothing in the bestiary answered to it. */
  isPlain?: boolean;
}

/** They are numbered on from `lastNumber`. The first and only one of its name has no number. */
export function rollMonsters(play: Play, wanted: Wanted, lastNumber: number): NewMonsters {
  const { block, roomIds, hidden = false, rank = 'front', isPlain = false } = wanted;
  const members = roomIds.map((roomId, i) => {
    const number = lastNumber === 0 && roomIds.length === 1 ? null : lastNumber + i + 1;
    return { roomId, number, ...rollMonsterHits(play, block, labelOf(block.name, number)) };
  });
  const rolls = members.map(({ roll }) => roll);
  play.log?.({ type: 'monsterHitsRolled', kind: block, rolls, isPlain });
  return { block, hidden, rank, members };
}

/** From a line such as "4 goblins level 1 bow light armour". */
export function rollMonstersFrom(
  play: Play,
  { text, level, roomId }: { text: string; level: number; roomId: number | null },
  lookups: Lookups,
): NewMonsters {
  const foes = inField('text', () => readFoes(text, lookups.bestiary(), level, play.conditions));
  const size = inField('text', () => countFoes(play.dice, foes.count, foes.block));
  const roomIds = Array(size).fill(roomId);
  return rollMonsters(play, { ...foes, roomIds }, lookups.lastNumber(foes.block.name));
}
