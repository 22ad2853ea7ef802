import type { BestiaryEntry, Monster, StatBlock } from '#shared/domain/monster';
import { pluralOf } from '#shared/nouns';
import { monsterFc } from '../characters/monsters';
import { spellFrom } from '../characters/spells';
import { byGm, type Dice, pick } from '../dice/dice';
import type { Play, Setting } from '../play';
import { type Holding, namedHolding } from './holding';
import { leaderOf, type Mix } from './kinds';

export interface Residents {
  /** The main kind is first. */
  bands: { block: StatBlock; count: number }[];
  leader: StatBlock;
  count: number;
}

function atLevel(kind: BestiaryEntry, level: number): StatBlock {
  const { leader: _leader, haunt: _haunt, source: _source, ...stats } = kind;
  return { ...stats, level };
}

/** A kind with no leader's title does not come in numbers. The main kind is never outnumbered. */
function shareOut(total: number, { main, companions }: Mix, level: number): Residents['bands'] {
  const others = companions.slice(0, Math.floor(total / 2)).map((kind) => ({
    block: atLevel(kind, level),
    count: Math.max(1, Math.floor(total / (main.leader && !kind.leader ? 8 : 4))),
  }));
  const count = others.reduce((left, band) => left - band.count, total);
  return [{ block: atLevel(main, level), count }, ...others];
}

/** So many followers, and their leader. */
export function residentsNumbering(
  { rules }: Setting,
  level: number,
  mix: Mix,
  count: number,
): Residents {
  const [block, name] = [atLevel(mix.main, level), leaderOf(mix.main)];
  const leader = {
    ...block,
    name,
    plural: pluralOf(name),
    level: level + 1,
    fc: monsterFc(rules, block) + 1,
  };
  return { bands: shareOut(count, mix, level), leader, count };
}

const residentDice = ({ rules }: Setting, level: number): number =>
  rules.residentDice[level - 1] ?? 1;

export const usualResidents = (setting: Setting, level: number): number =>
  Math.round(3.5 * residentDice(setting, level));

export function rollResidents(
  play: Play,
  holding: Pick<Holding, 'id' | 'name' | 'level'>,
  mix: Mix,
): Residents {
  const { level } = holding;
  const roll = play.dice.roll(`${residentDice(play, level)}d6`, byGm('number of residents'));
  const residents = residentsNumbering(play, level, mix, roll.value);
  const { bands } = residents;
  play.log?.({ type: 'residentsRolled', holding: namedHolding(holding), level, bands, roll });
  return residents;
}

/**
 * A room for each resident of each band. The first room, and about a third of the rest, stay empty.
 * While there are rooms enough no two bands share one, and the first band has the farthest.
 */
export function spreadOver<Room>(dice: Dice, rooms: Room[], bands: number[]): Room[][] {
  const free = rooms.length > 2 ? rooms.slice(1) : [...rooms];
  const take = (wanted: number) =>
    Array.from({ length: Math.min(wanted, free.length - 1) }).flatMap(() =>
      free.splice(free.indexOf(pick(dice, free.slice(0, -1))), 1),
    );
  take(Math.floor(free.length / 3));
  const roomsEach = free.length / bands.reduce((sum, count) => sum + count, 0);
  const dens = bands.map((count, i) =>
    i === 0 ? [] : take(Math.min(count, Math.max(1, Math.floor(count * roomsEach)))),
  );
  return bands.map((length, i) =>
    Array.from({ length }, () => pick(dice, dens[i]?.length ? dens[i] : free)).sort(
      (a, b) => rooms.indexOf(a) - rooms.indexOf(b),
    ),
  );
}

export const roomsFor = (residents: number): number => Math.min(14, 8 + Math.floor(residents / 6));

/** After its block has been edited: a spell that it keeps stays spent, and each new one brings a mana. */
export function relearnSpells(monster: Monster, block: StatBlock): void {
  const known = monster.spells;
  monster.spells = block.spells.map((spell) => ({
    ...(known.find(({ name }) => name === spell.name) ?? spellFrom(spell)),
    ...spell,
  }));
  monster.mana = Math.max(0, monster.mana + monster.spells.length - known.length);
}

type Health = Pick<Monster, 'hits' | 'maxHits' | 'dead'>;

/** The GM's ruling on its Hits, which kills or revives it. They never exceed the maximum. */
export function withHits(
  before: Health,
  ruling: Record<'hits' | 'maxHits', number | undefined>,
): Health {
  const hits = ruling.hits ?? Math.min(before.hits, ruling.maxHits ?? before.hits);
  const dead = ruling.hits === undefined ? before.dead : hits <= 0;
  return { hits, dead, maxHits: Math.max(hits, ruling.maxHits ?? before.maxHits) };
}
