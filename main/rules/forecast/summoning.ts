// A forecast has no campaign to add monsters to, so it is told beforehand which kinds may come.
import type { Ability } from '#shared/domain/ability';
import type { Creature } from '#shared/domain/creature';
import type { Monster, StatBlock } from '#shared/domain/monster';
import { outcomesIn } from '../abilities/aims';
import { rollMonsterHits, supposedMonster } from '../characters/monsters';
import { monsterMana } from '../characters/recovery';
import { spellFrom } from '../characters/spells';
import { supposeOn } from '../combat/enlist';
import { combatantFor, everyone, type Fight } from '../combat/fight';
import { summonedKind } from '../combat/summons';
import type { Play } from '../play';

/** The words by which these creatures, and these other things, summon. */
export const summonedBy = (
  creatures: Creature[],
  things: { abilities: Ability[] }[] = [],
): string[] =>
  [...creatures.flatMap((one) => [one, ...one.spells, ...one.gear, ...one.conditions]), ...things]
    .flatMap(({ abilities }) => outcomesIn(abilities))
    .flatMap((outcome) => (outcome.type === 'summons' ? outcome.monsters : []));

export function summonableIn(fight: Fight, bestiary: () => StatBlock[]): Map<string, StatBlock> {
  const names = new Set(summonedBy(everyone(fight).map(({ creature }) => creature)));
  return new Map([...names].map((name) => [name, summonedKind(bestiary(), name)]));
}

/** A monster as it would be if it were added to the campaign, with its mana and its spells. */
export function supposedSource(
  block: StatBlock,
  place: Pick<Monster, 'id' | 'groupId'> & Partial<Pick<Monster, 'roomId' | 'number'>>,
  hits: number,
) {
  const monster: Monster = {
    ...supposedMonster(block, place.id, hits),
    ...place,
    mana: monsterMana(block),
    spells: block.spells.map((spell, id) => ({ ...spellFrom(spell), id: id + 1 })),
  };
  return { monster, block };
}

export const summonInto =
  (play: Play, fight: Fight, summonable: Map<string, StatBlock>): Play['summon'] =>
  (summoner, monsters, count) => {
    const side = combatantFor(fight, summoner.subject)?.side;
    const block = summonable.get(monsters) ?? summonedKind([], monsters);
    const groupId = -fight.combatants.size;
    for (let i = 0; side && i < count; i++) {
      const { hits } = rollMonsterHits(play, block, '');
      const source = supposedSource(block, { id: groupId - i, groupId }, hits);
      supposeOn(play, fight, source, side).state.summoned = true;
    }
  };
