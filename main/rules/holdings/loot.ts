// What rooms and residents hold, apart from the Trove.
import { thalers as anAmount } from '#shared/domain/fields';
import type { Gear } from '#shared/domain/gear';
import { splitOutsideSecrets } from '#shared/markup';
import { refuse } from '#shared/refusal';
import { sameName } from '#shared/words';
import { gearList, gearOfItem } from '../characters/gear-text';
import { byGm, type Dice } from '../dice/dice';
import type { Play } from '../play';
import { rollOn, type Tables } from '../tables/rolling';
import { rowRolled } from './trove';

/** Thalers, or a stack of gear. */
interface Find {
  thalers: number;
  gear: Gear | null;
}

/** It lies in a room or is on a monster, and only in a room can it be hidden. */
export interface Loot extends Find {
  roomId: number | null;
  monsterId: number | null;
  hidden: boolean;
}

interface Carrier {
  id: number;
  names: string[];
}

const COIN = /^([-−]?[\d.]+|\d*d\d+(?:\s*[+*×x-]\s*\d+)?)\s*(?:thalers?|coins?|gold|gp)?$/i;
const WORTH = /^(.+?)\s+worth\s+(\d+)(?:\s*thalers?)?(?: each)?$/i;
const HIDDEN = /^hidden\b[:,]?\s*(?=\S)|[,\s]+\(?hidden\)?$/i;
const ON_SOMEBODY = /^(.+?),?\s+(?:on|carried by)\s+(?:the |an? )?(.+)$/i;

function checked(amount: number): number {
  const { error } = anAmount.safeParse(amount);
  return error ? refuse(error.issues[0]?.message ?? '', 'text') : amount;
}

function amountIn(dice: Dice, written: string): number {
  const isDice = /d/i.test(written);
  if (!isDice) return checked(Number(written.replace('−', '-')));
  return checked(Math.max(0, dice.roll(written, byGm('thalers of loot')).value));
}

function withWorth(gear: Gear): Gear {
  const [, name, worth] = WORTH.exec(gear.name) ?? [];
  if (!name) return gear;
  const [bare = gear] = gearList(name);
  return { ...bare, quantity: gear.quantity, notes: gear.notes, worth: checked(Number(worth)) };
}

/** What follows a colon is notes, and is left as it was typed. */
function partsOf(text: string): string[] {
  const [names = '', ...notes] = splitOutsideSecrets(text, /:/g);
  const listed = names
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/;| and (?=\d)|(?<=thalers?) and |,(?= worth )/gi, (cut) => (cut === ',' ? '' : ','));
  return splitOutsideSecrets([listed, ...notes].join(':'), /,/g);
}

function findsIn(dice: Dice, text: string): Find[] {
  const parts = partsOf(text).map((part) => ({ part, amount: COIN.exec(part.trim())?.[1] }));
  const coin = parts.flatMap(({ amount }) => (amount ? amountIn(dice, amount) : []));
  const rest = parts.flatMap(({ part, amount }) => (amount ? [] : part));
  return [
    ...coin.map((thalers) => ({ thalers, gear: null })),
    ...gearList(rest.join(',')).map((gear) => ({ thalers: 0, gear: withWorth(gear) })),
  ].filter(({ thalers, gear }) => (gear?.quantity ?? thalers) > 0);
}

/** Reads "40 thalers, garnet worth 25, hidden", or "2d6 thalers, key on the goblins". */
export function readLoot(dice: Dice, line: string, roomId: number, here: Carrier[]): Loot[] {
  const text = line.replace(HIDDEN, '');
  const [, carried = '', name = ''] = ON_SOMEBODY.exec(text) ?? [];
  const carrier = here.find(({ names }) => names.some((known) => sameName(known, name)));
  const finds = findsIn(dice, carrier ? carried : text);
  if (finds.length === 0) refuse('Name the loot, as in “40 thalers, silver dagger”.', 'text');
  const place = carrier
    ? { roomId: null, monsterId: carrier.id, hidden: false }
    : { roomId, monsterId: null, hidden: text !== line };
  return finds.map((find) => ({ ...find, ...place }));
}

function rollEquipment(dice: Dice, tables: Tables): Find {
  const table = tables('equipment');
  const result = rollOn(dice, table, byGm('loot'));
  const { price, abilities = [] } = rowRolled(table, result) ?? {};
  return { thalers: 0, gear: { ...gearOfItem(result.text, false), worth: price ?? 0, abilities } };
}

/**
 * Each room has the same chance of a cache, and its residents of a purse. Half of all caches are
 * hidden, and a third hold some equipment as well.
 */
export function rollLoot(
  { dice, rules }: Pick<Play, 'dice' | 'rules'>,
  level: number,
  rooms: { id: number; residentId: number | null }[],
  tables: Tables,
): Loot[] {
  const inSix = (chance: number) => dice.roll('d6', byGm('loot')).value <= chance;
  function coin(): Find[] {
    const { value } = dice.roll(rules.lootDice, byGm('thalers of loot'));
    return value > 0 ? [{ thalers: value * level, gear: null }] : [];
  }
  return rooms.flatMap(({ id, residentId }) => {
    const cache = inSix(rules.lootChance)
      ? [...coin(), ...(inSix(2) ? [rollEquipment(dice, tables)] : [])]
      : [];
    const hidden = inSix(3);
    const purse = inSix(rules.lootChance) && residentId ? coin() : [];
    return [
      ...cache.map((find) => ({ ...find, roomId: id, monsterId: null, hidden })),
      ...purse.map((find) => ({ ...find, roomId: null, monsterId: residentId, hidden: false })),
    ];
  });
}
