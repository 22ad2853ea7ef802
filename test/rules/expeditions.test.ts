import { expect, test } from 'vitest';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { seededDice } from '#rules/dice/seeded';
import { makeFor } from '#rules/expeditions/moving';
import { checkForWanderers, countTurn } from '#rules/expeditions/wanderers';
import { generate } from '#rules/holdings/stocking';
import { squareAt } from '#shared/map/squares';
import { LIBRARY } from '../support/characters';
import { plain, playWith } from '../support/dice';

const lookups = {
  bestiary: () => STARTER_BESTIARY,
  tables: LIBRARY.tables,
  findTable: () => undefined,
  lastNumber: () => 0,
};

function generated() {
  const blank = { rooms: [], features: [], nextRoomId: 1, turns: 0, threshold: '' };
  const holding = { ...blank, id: 1, name: 'Barrow', level: 2, wanderers: '2 wolves level 1' };
  const play = playWith([], {}, { dice: seededDice('barrow') });
  const groups = generate(play, holding, lookups, { style: 'crypt', seed: 'barrow', kindId: null });
  return { holding, groups };
}

test('a Holding is generated with no campaign file, and its leader guards the Trove', () => {
  const { holding, groups } = generated();
  const farthest = holding.rooms.at(-1).id;
  expect(holding.trove).toMatchObject({ state: 'hidden', roomId: farthest });
  expect(groups.at(-1).members).toMatchObject([{ roomId: farthest, number: null }]);
});

test('it is explored with none, and wanderers come to the party’s room on the third turn', () => {
  const { holding } = generated();
  const [first] = holding.rooms;
  const play = playWith([1, 1, 3, 4], {}, { gate() {} });
  makeFor(play, holding, { type: 'room', roomId: first.id });
  expect(holding.revealed).toContain(squareAt(holding.party));
  expect([plain(play.lines[0].text), play.scene]).toEqual([
    `The party enters room 1, ${first.name}`,
    2,
  ]);

  const turn = () => countTurn(play, holding, '') && checkForWanderers(play, holding, [], lookups);
  expect([turn(), turn(), turn()]).toMatchObject([
    false,
    false,
    { roomId: first.id, newcomers: [{ members: [{ hits: 3 }, { hits: 4 }] }] },
  ]);
});
