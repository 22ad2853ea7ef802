import { expect, test } from 'vitest';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { seededDice } from '#rules/dice/seeded';
import { pickMix } from '#rules/holdings/kinds';
import { layOut } from '#rules/holdings/layout/index';
import { rollResidents, roomsFor, spreadOver } from '#rules/holdings/residents';
import { rollTrove } from '#rules/holdings/trove';
import { STYLES } from '#shared/terms';
import { LIBRARY } from '../support/characters';
import { playWith } from '../support/dice';
import { faultsOf } from './survey';

const RESIDENT_DICE = [7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1];
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

function faultsOfHolding(level, style, seed) {
  const play = playWith([], {}, { dice: seededDice(seed), log: undefined });
  const mix = pickMix(play.dice, STARTER_BESTIARY, { level, style });
  const { bands, leader, count } = rollResidents(play, { id: 1, name: 'Barrow', level }, mix);
  const sketch = layOut(style, seed, roomsFor(count));
  const homes = spreadOver(
    play.dice,
    sketch.rooms,
    bands.map((band) => band.count),
  ).flat();
  const { coin, goodsWorth, special, specialWorth, specialIsMagic } = rollTrove(
    play,
    { id: 1, name: 'Barrow', level },
    LIBRARY.tables,
  );

  const dice = RESIDENT_DICE[level - 1];
  const value = coin + goodsWorth;
  const occupied = new Set([...homes, sketch.rooms.at(-1)]);
  return [
    ...faultsOf(sketch, sketch.rooms.length - 1),
    sketch.rooms.length !== roomsFor(count) && `${sketch.rooms.length} rooms were laid out`,
    !within(homes.length, dice, 6 * dice) && `${homes.length} residents`,
    (bands.some(({ block }) => block.level !== level) || leader.level !== level + 1) &&
      'residents of the wrong level',
    sketch.rooms.length - occupied.size < 2 && 'too few empty rooms',
    !within(value / (10 * level ** 2), 3, 18) && `a Trove of ${value}`,
    !within((coin * 10) / value, 2, 7) && `${coin} of ${value} in coin`,
    !special && 'no special item',
    // A magic item is worth its price in the library.
    !specialIsMagic &&
      specialWorth !== 0 &&
      !within(specialWorth / 100, 2, 12) &&
      `a trinket of ${specialWorth}`,
  ]
    .filter(Boolean)
    .map((fault) => `${style}, seed ${seed}, ${roomsFor(count)} rooms: ${fault}`);
}

test.each(RESIDENT_DICE.map((_, i) => i + 1))(
  'a thousand Holdings of level %i can be walked throughout, and are stocked within the rules',
  (level) => {
    const faults = Array.from({ length: 1000 }, (_, i) =>
      faultsOfHolding(level, STYLES[i % STYLES.length], `${level * 1000 + i}`),
    );
    expect(faults.flat()).toEqual([]);
  },
);
