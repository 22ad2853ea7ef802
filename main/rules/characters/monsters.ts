import pluralize from 'pluralize';
import type { HouseRules } from '#shared/domain/house-rules';
import type { StatBlock } from '#shared/domain/monster';
import { byGm } from '../dice/dice';
import type { Play } from '../play';
import { tierOf } from './levels';

export const pluralOf = (name: string): string => pluralize.plural(name);

export function monsterFc(rules: HouseRules, block: StatBlock): number {
  return block.fc ?? tierOf(block.level) - (rules.monsterFcIsTier ? 0 : 1);
}

export const labelOf = (name: string, number: number | null): string =>
  number === null ? name : `${name} #${number}`;

export function rollMonsterHits(play: Play, block: StatBlock, label: string) {
  const roll = play.dice.roll(block.hitDice || `${block.level}d6`, byGm(`Hits of ${label}`));
  return { roll, hits: Math.max(1, roll.value) };
}

/** "Level 2 · FC 0 · spear · light armour" */
export function describeBlock(rules: HouseRules, block: StatBlock): string {
  const parts = [
    `Level ${block.level}`,
    `FC ${monsterFc(rules, block)}`,
    block.melee !== 'natural' && block.melee,
    block.missile,
    block.armour !== 'none' && `${block.armour} armour`,
    block.shield && 'shield',
    block.attacks > 1 && `${block.attacks} attacks`,
    block.damage && `${block.damage.replace(/dmg$/i, ' pool')} damage`,
    block.fearless && 'fearless',
    block.named && 'named',
  ];
  return parts.filter(Boolean).join(' · ');
}
