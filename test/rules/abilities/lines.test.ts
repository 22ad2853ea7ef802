import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { parse } from '#rules/dice/notation';
import { completions, readAbilities, readAbility, readLine } from '#shared/abilities/read';
import { writeAbility } from '#shared/abilities/write';
import { ability } from '#shared/domain/ability';
import { anyAbility } from '../../support/random-abilities';

const vocabulary = { conditions: STARTER_CONDITIONS.map(({ name }) => name) };
const read = (line, moment) => readAbility(line, { ...vocabulary, moment });

describe('a line that is understood', () => {
  test.each([
    'is undead',
    'deals fire, silver',
    'immune to poison, asleep',
    'only harmed by magic, silver',
    'double from fire',
    'half from missiles',
    'at most 1 from missiles',
    'healed by fire',
    '+1 FC against undead',
    '+1 damage while charging',
    '+1 damage die',
    '+1 to Toughness',
    '−2 to be hit from missiles',
    '+1 to Pick locks',
    'strikes first',
    'never surprised',
    'surprises on 1–3',
    'flies',
    'on hit: Toughness or paralysed for 1 round (Numbing touch)',
    'each round, unless harmed by fire: regains 2',
    'as an action, once a fight: 3d6 fire to up to 4 enemies, Alertness halves (Breath)',
    'on a natural 6: blinded for 1d4 rounds',
    'if both attacks hit: 1d6 harm; Toughness −1 or held until saved',
    'when hit, 1 in 6: 1d4 acid',
    'when it drops: 2d6 fire to all engaged',
    'at the start of a fight: Stubbornness or frightened for the fight to all enemies',
    'each hour, while poisoned: loses 1 maximum Hits',
    'each day: ends diseased',
    'as an action, 5 charges: heals 1d6+1 to an ally',
    'as an action, recharges on 5–6: summons 1d4 wolves',
    'as an action, 3 a day: identifies',
    'when sprung: Alertness or dies',
    'on hit: regains the harm',
    'on hit: 1d6 cold and dazed (−1 to attack; half speed) for 2 rounds, Toughness halves',
    '%%+1 damage (Thirst)%%',
  ])('“%s” is written back as it was typed', (line) => {
    expect(read(line).type).not.toBe('reminder');
    expect(writeAbility(read(line))).toBe(line);
  });

  test.each([
    [
      'ON A HIT : toughness or Paralyzed for a round.',
      'on hit: Toughness or paralysed for 1 round',
    ],
    ['on hit:Toughness-1 or sleeping', 'on hit: Toughness −1 or asleep for good'],
    ['on hit: blind for 2 round', 'on hit: blinded for 2 rounds'],
    ['on hit: paralysis for 1 day', 'on hit: paralysed for 1 day'],
    ['on hit: paralyzes for 1 day', 'on hit: paralysed for 1 day'],
    ['on hit: petrifies for 1 day', 'on hit: petrified for 1 day'],
    ['on hit: stun for 1 minute', 'on hit: stunned for 1 minute'],
    ['as action,3/day:2d6fire to enemy', 'as an action, 3 a day: 2d6 fire to an enemy'],
    ['+2 damage dice vs dragons', '+2 damage dice against dragons'],
    ['+1FC', '+1 FC'],
    ['-2 to be hit', '−2 to be hit'],
    ['Is a Giant', 'is giant'],
    ['only harmed by silver or magical weapons', 'only harmed by silver, magical'],
    ['surprises on 1-3', 'surprises on 1–3'],
    ['each round: regains 1d4 + 1 Hits', 'each round: regains 1d4+1'],
  ])('“%s” is “%s”', (typed, line) => expect(writeAbility(read(typed))).toBe(line));

  test('a spell’s line need not give its moment', () => {
    const spell = read('2d6 fire, Alertness halves', 'as an action');
    expect(spell).toEqual(read('as an action: 2d6 fire, Alertness halves'));
    expect(writeAbility(spell, 'as an action')).toBe('2d6 fire, Alertness halves');
  });

  test('whole lines may be joined by semicolons', () => {
    const types = (text) => readAbilities(text, vocabulary).map(({ type }) => type);
    expect(types('flies; is undead\n\nfearless')).toEqual(['quality', 'is', 'quality']);
    expect(types('flies; hates cats')).toEqual(['reminder']);
  });
});

describe('a reminder', () => {
  test.each([
    ['Is going back to where the forest used to be', null],
    ['immune to fire while wet', null],
    ['immune to non-magical weapons', null],
    ['deals double damage', null],
    ['+2 to AC', null],
    ['flies (only at night)', null],
    ['when it drops: the roof starts to give', 'when it drops'],
    ['when it drops: 1d6 rats appear', 'when it drops'],
    ['on hit: Toughness or turned into a newt', 'on hit'],
    ['on hit: 1d6 fire; Toughness or confused', 'on hit'],
    ['on hit, if it is raining: 1d6 cold', 'on hit'],
    ['on hit: 5000d6 fire', 'on hit'],
    ['on hit: paralytic gaze', 'on hit'],
    ['on hit: petrified slowly', 'on hit'],
  ])('“%s” is kept whole, word for word', (text, moment) => {
    expect(read(text)).toMatchObject({ type: 'reminder', text, moment });
  });

  test('says where understanding stopped', () => {
    expect(readLine('immune to fire while wet', vocabulary).unread).toBe('while wet');
    expect(readLine('hates cats', vocabulary).unread).toBeNull();
  });
});

test('the editor is offered whatever may come next', () => {
  const offered = (typed) => completions(typed, vocabulary).options;
  expect(completions('on', { ...vocabulary, moment: 'as an action' }).options).toEqual([
    'once a fight',
    'once a day',
  ]);
  expect(offered('imm')).toEqual(['immune to']);
  expect(offered('on hit: Toughness or par')).toEqual(['paralysed']);
  expect(offered('as an ')).toEqual(['action']);
  expect(offered('as an action: 3d6 fire, Alertness h')).toEqual(['halves']);
  expect(offered('each round, ')).toContain('unless harmed by');
  expect(completions('on hit: Tou', vocabulary).from).toBe(8);
});

test('any ability written back as a line reads the same', () => {
  fc.assert(
    fc.property(anyAbility, (one) => {
      expect(read(writeAbility(one))).toEqual(one);
    }),
    { seed: 14, numRuns: 1500 },
  );
});

test('any text is an ability that can be stored, rolled and read again', () => {
  const word = fc.constantFrom(
    ...'on hit: , ; ( ) %% Toughness or and to 1d6 0 d0 −1 +1 2 for rounds asleep fire is halves'.split(
      ' ',
    ),
  );
  const spoilt = fc
    .tuple(anyAbility, fc.nat(), fc.nat(3), fc.oneof(word, fc.string({ unit: 'grapheme' })))
    .map(([one, at, cut, put]) => {
      const words = writeAbility(one).split(' ');
      return words.toSpliced(at % words.length, cut, put).join(' ');
    });
  fc.assert(
    fc.property(fc.oneof(spoilt, fc.string({ unit: 'binary' })), (text) => {
      const one = ability.parse(read(text));
      expect(read(writeAbility(one))).toEqual(one);
      for (const [, dice] of JSON.stringify(one.effects ?? []).matchAll(/"dice":"(.*?)"/g))
        parse(dice);
      completions(text, vocabulary);
    }),
    { seed: 14, numRuns: 1500 },
  );
});
