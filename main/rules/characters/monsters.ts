import type { HouseRules } from '#shared/domain/house-rules';
import type { Defeat, Monster, StatBlock } from '#shared/domain/monster';
import { openWords } from '#shared/markup';
import { pluralOf } from '#shared/nouns';
import { byGm } from '../dice/dice';
import type { Play } from '../play';
import { tierOf } from '../tiers';

type Names = Pick<StatBlock, 'name' | 'plural'>;

/** What the players call one whose whole name is a secret. */
export const NAMELESS = 'Stranger';

/** The only names of a monster that the players may be given. */
export function namesForPlayers({ name, plural, knownAs }: StatBlock): Names {
  const known = openWords(knownAs) || openWords(name) || NAMELESS;
  // The GM's plural is the plural of the GM's name, and would give that away.
  const isPlain = openWords(knownAs) === '' && known === name;
  return { name: known, plural: (isPlain && openWords(plural)) || pluralOf(known) };
}

/** The edited block, under the name that the players already know it by. */
export function stillKnownAs(before: StatBlock, edited: StatBlock): StatBlock {
  const [old, next] = [namesForPlayers(before), namesForPlayers(edited)];
  const tells = old.name !== next.name || old.plural !== next.plural;
  return tells && edited.knownAs === before.knownAs ? { ...edited, knownAs: old.name } : edited;
}

export function monsterFc(rules: HouseRules, block: StatBlock): number {
  return block.fc ?? tierOf(block.level) - (rules.monsterFcIsTier ? 0 : 1);
}

/** Null for one who can still hold a room. */
export function defeatOf({ dead, hits, surrendered }: Monster): Defeat | null {
  if (dead) return 'dead';
  if (hits <= 0) return 'down';
  return surrendered ? 'surrendered' : null;
}

export const labelOf = (name: string, number: number | null): string =>
  number === null ? name : `${name} #${number}`;

/** A monster that is in no campaign: one side of a duel, or one that a forecast has summoned. */
export function supposedMonster(block: StatBlock, id: number, hits: number): Monster {
  const { name, named, abilities } = block;
  return {
    id,
    groupId: id,
    number: null,
    label: '',
    roomId: null,
    subject: { type: 'monster', id },
    name,
    named,
    abilities,
    hits,
    maxHits: hits,
    mana: 0,
    stats: null,
    uses: {},
    played: false,
    dead: false,
    shieldSmashed: false,
    hidden: false,
    surrendered: false,
    attitude: null,
    rank: 'front',
    tasks: [],
    wounds: [],
    spells: [],
    conditions: [],
    gear: [],
  };
}

export function rollMonsterHits(play: Play, block: StatBlock, label: string) {
  const roll = play.dice.roll(block.hitDice || `${block.level}d6`, byGm(`Hits of ${label}`));
  return { roll, hits: Math.max(1, roll.value) };
}

/** "FC 0 · spear · light armour" */
export function describeFighting(rules: HouseRules, block: StatBlock): string {
  const parts = [
    `FC ${monsterFc(rules, block)}`,
    block.melee !== 'natural' && block.melee,
    block.missile,
    block.armour !== 'none' && `${block.armour} armour`,
    block.shield && 'shield',
    block.attacks > 1 && `${block.attacks} attacks`,
    block.damage && `${block.damage.replace(/dmg$/i, ' pool')} damage`,
    block.named && 'named',
  ];
  return parts.filter(Boolean).join(' · ');
}

export const describeBlock = (rules: HouseRules, block: StatBlock): string =>
  `Level ${block.level} · ${describeFighting(rules, block)}`;
