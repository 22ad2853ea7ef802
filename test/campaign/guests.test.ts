import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { drive, newCampaign } from '../support/campaign';
import { plain } from '../support/dice';
import { scratchFolder } from '../support/folder';

const FANTASY = { guest: 'fighting-fantasy', game: 'fight' };
const POOL = { guest: 'dice-pool', game: 'fight' };

const boutOf = (game, which) => game.run('guests.bout', which);
const choice = (index) => ({ kind: 'choice', index });
const playPool = (game) => game.run('guests.round', POOL, { answers: [choice(0)] });
const newest = (game, which) =>
  boutOf(game, which).steps[0].lines.flatMap(({ text, working }) => [text, ...working].map(plain));

test('play in the lab touches neither the log, the dice nor the history, and keeps redo', () => {
  const game = newCampaign();
  game.run('dice.roll', { expression: 'd6' });
  game.run('history.undo');
  const before = [game.snapshot(), game.rows('history')];
  game.run('guests.act', { ...FANTASY, seat: 0, action: 'Roll a hero' });
  playPool(game);
  game.run('guests.restart', POOL);
  expect([game.snapshot(), game.rows('history')]).toEqual(before);
  expect(game.run('history.redo')).toContain('roll');
});

test('real dice are asked for one at a time, with the round so far, and nothing is kept until the last', () => {
  const game = newCampaign();
  const answers = [5, 4, 1, 1].map((face) => ({ kind: 'faces', faces: [face] }));
  const ask = (count, ...more) =>
    game.call('guests.round', FANTASY, {
      hands: { gm: true },
      answers: [...answers.slice(0, count), ...more],
    });
  expect(ask(2).question).toMatchObject({ who: 'Troll', expression: 'd6' });
  const { question, logSoFar } = ask(4);
  expect(question.options).toEqual(['Let it stand', 'Test it: 83% for 4, otherwise 1']);
  expect(plain(logSoFar.at(-1).text)).toBe('Hero deals 2');
  expect(boutOf(game, FANTASY).round).toBe(0);
  ask(4, choice(0));
  expect(boutOf(game, FANTASY)).toMatchObject({ round: 1, cards: [{}, { gauge: { left: 12 } }] });
  expect(newest(game, FANTASY).at(-1)).toBe('Troll: Stamina 14 → 12');
});

test('a round taken back leaves no trace, and played again meets the same dice', () => {
  const game = newCampaign();
  const opening = boutOf(game, POOL);
  playPool(game);
  const played = boutOf(game, POOL);
  game.run('guests.takeBack', POOL);
  expect(boutOf(game, POOL)).toEqual(opening);
  playPool(game);
  expect(boutOf(game, POOL)).toEqual(played);
});

test('starting again keeps the fighters, heals them, rolls new dice, and can be taken back', () => {
  const game = newCampaign();
  game.run('guests.set', { ...POOL, seat: 0, values: { name: 'O’Brien', hp: 4 } });
  while (!boutOf(game, POOL).verdict) playPool(game);
  const ended = boutOf(game, POOL);
  expect(game.refused('guests.round', POOL).sentence).toContain('This bout is over.');
  game.run('guests.restart', POOL);
  expect(boutOf(game, POOL)).toMatchObject({
    round: 0,
    steps: [],
    cards: [{ name: 'O’Brien', gauge: { left: 4 } }, { gauge: { left: 9 } }],
  });
  playPool(game);
  expect(boutOf(game, POOL).steps[0].lines).not.toEqual(ended.steps.at(-1).lines);
  for (const _ of ['round', 'restart']) game.run('guests.takeBack', POOL);
  expect(boutOf(game, POOL)).toEqual(ended);
});

test('a run of edits in mid-fight is logged as one step, and taken back without the round before it', () => {
  const game = newCampaign();
  playPool(game);
  const played = boutOf(game, POOL);
  for (const values of [{ dice: 1 }, { dice: 12 }, { weapon: 'unarmed' }])
    game.run('guests.set', { ...POOL, seat: 1, values });
  expect(newest(game, POOL)).toEqual([
    'Raider changed',
    'Own dice: 7 → 12',
    'Weapon: One-handed, +2 → Unarmed',
  ]);
  game.run('guests.takeBack', POOL);
  expect(boutOf(game, POOL)).toEqual(played);
});

test('what a fighter has left can be set by hand, even to end a bout or reopen it', () => {
  const game = newCampaign();
  game.run('guests.setGauge', { ...FANTASY, seat: 1, left: 0 });
  expect(boutOf(game, FANTASY).verdict).toBe('Hero wins');
  game.run('guests.setGauge', { ...FANTASY, seat: 1, left: 5 });
  expect(boutOf(game, FANTASY).verdict).toBeNull();
  expect(newest(game, FANTASY)).toEqual(['Troll: Stamina 0 → 5, set by hand']);
});

test('a bout is there when the campaign is opened again', () => {
  const path = join(scratchFolder(), 'Lab.trove');
  const game = drive(Campaign.create(path, 'Lab', 'seed'));
  game.run('guests.add', POOL);
  game.run('guests.round', POOL, { answers: [choice(1), choice(0)] });
  const before = boutOf(game, POOL);
  game.campaign.close();
  const again = drive(Campaign.open(path));
  expect(boutOf(again, POOL)).toEqual(before);
  again.campaign.close();
});

test.each([
  [
    'guests.set',
    { seat: 0, values: { hp: 0 } },
    'Hit points must be a whole number from 1 to 200.',
  ],
  ['guests.set', { seat: 0, values: { name: ' ' } }, 'The name cannot be empty.'],
  [
    'guests.set',
    { seat: 0, values: { name: 'raider' } },
    'Someone in this bout is already called raider.',
  ],
  ['guests.set', { seat: 5, values: {} }, 'That fighter is not in this bout.'],
  ['guests.setGauge', { seat: 0, left: 10 }, 'Hit points must be a whole number from 0 to 9.'],
  ['guests.setGauge', { seat: 5, left: 1 }, 'That cannot be done in this bout.'],
  ['guests.remove', { seat: 1 }, 'The bout cannot go on without Raider.'],
  ['guests.act', { seat: 0, action: 'constructor' }, 'That cannot be done in this bout.'],
  ['guests.takeBack', {}, 'There is nothing to take back in this bout.'],
  ['guests.round', { guest: 'chess' }, 'There is no such guest system.'],
])('%s with %j gets a sentence and changes nothing', (name, input, sentence) => {
  const game = newCampaign();
  const before = boutOf(game, POOL);
  expect(game.refused(name, { ...POOL, ...input }).sentence).toBe(sentence);
  expect(boutOf(game, POOL)).toEqual(before);
});

test('a split of the pool is asked as amounts, so that it can be typed', () => {
  const { options, amounts } = newCampaign().call('guests.round', POOL).question;
  expect(options).toEqual(amounts.map((attack) => `${attack} / ${7 - attack}`));
});
