// A forecast has no campaign to add monsters to, so it is told beforehand which kinds may come.
import type { StatBlock } from '#shared/domain/monster';
import { outcomesIn } from '../abilities/aims';
import { rollMonsterHits, supposedMonster } from '../characters/monsters';
import { monsterMana } from '../characters/recovery';
import { spellFrom } from '../characters/spells';
import { supposeOn } from '../combat/enlist';
import { combatantFor, everyone, type Fight } from '../combat/fight';
import { summonedKind } from '../combat/summons';
import type { Play } from '../play';

export function summonableIn(fight: Fight, bestiary: () => StatBlock[]): Map<string, StatBlock> {
  const names = everyone(fight)
    .flatMap(({ creature }) => [
      creature,
      ...creature.spells,
      ...creature.gear,
      ...creature.conditions,
    ])
    .flatMap(({ abilities }) => outcomesIn(abilities))
    .flatMap((outcome) => (outcome.type === 'summons' ? outcome.monsters : []));
  return new Map([...new Set(names)].map((name) => [name, summonedKind(bestiary(), name)]));
}

export const summonInto =
  (play: Play, fight: Fight, summonable: Map<string, StatBlock>): Play['summon'] =>
  (summoner, monsters, count) => {
    const side = combatantFor(fight, summoner.subject)?.side;
    const block = summonable.get(monsters) ?? summonedKind([], monsters);
    const groupId = -fight.combatants.size;
    for (let i = 0; side && i < count; i++) {
      const monster = {
        ...supposedMonster(block, groupId - i, rollMonsterHits(play, block, '').hits),
        groupId,
        mana: monsterMana(block),
        spells: block.spells.map((spell, id) => ({ ...spellFrom(spell), id: id + 1 })),
      };
      supposeOn(play, fight, { monster, block }, side).state.summoned = true;
    }
  };
