import { describe, expect, test } from 'vitest';
import { ambition } from '#rules/characters/blank';
import { earnedLevelOf, levelOf } from '#rules/characters/levels';
import { fulfil, spend, tierOpener } from '#rules/growth/accomplishments';
import { earnLevel } from '#rules/growth/level-up';
import { credit, inPayingOrder, joinsExpeditions, shareOut } from '#rules/growth/plunder';
import { describeObstacle } from '#rules/log/treasury';
import { hero } from '../support/characters';
import { playWith } from '../support/dice';

const play = playWith();
const ofLevel = (arts) => hero({ ways: { arts } });
const plunder = (character, level) => credit(play, character, { name: 'Barrow', level });

function accomplished(level) {
  const character = ofLevel(level);
  const deed = ambition('Own a ship');
  character.accomplishments.push(deed);
  fulfil(play, character, deed);
  return [character, deed];
}

describe('plunder', () => {
  test.each([
    [1, 1, 2],
    [2, 2, 3],
    [1, 12, 2],
    [11, 11, 12],
    [2, 1, 2],
    [5, 4, 5],
  ])('at level %i, a Trove from a level %i Holding leaves level %i', (level, holding, after) => {
    const ada = ofLevel(level);
    plunder(ada, holding);
    expect(earnedLevelOf(ada)).toBe(after);
  });

  test.each([3, 6, 9, 12])('never passes the top of a Tier, at level %i', (level) => {
    const ada = ofLevel(level);
    expect(plunder(ada, 12).risesTo).toBeNull();
    expect(earnedLevelOf(ada)).toBe(level);
  });

  test('counts levels that are earned but not yet taken', () => {
    const ada = ofLevel(1);
    expect([1, 1, 2, 3].map((level) => plunder(ada, level).risesTo)).toEqual([2, null, 3, null]);
    expect(levelOf(ada)).toBe(1);
  });

  test('arriving together pays the lowest Holding first', () => {
    expect(inPayingOrder([{ level: 2 }, { level: 10 }, { level: 1 }]).map((t) => t.level)).toEqual([
      1, 2, 10,
    ]);
  });

  test('gives the dead no level', () => {
    const verdict = plunder({ ...ofLevel(1), dead: true }, 1);
    expect([verdict.risesTo, describeObstacle(verdict, 1)]).toEqual([null, 'is dead']);
  });

  test('an expedition starts as the living who are present, without hirelings', () => {
    const differences = [{}, { hireling: true }, { dead: true }, { standing: 'benched' }];
    const joins = differences.map((difference) => joinsExpeditions({ ...hero(), ...difference }));
    expect(joins).toEqual([true, false, false, false]);
  });

  test('coin is shared equally, and no thaler is lost', () => {
    expect(shareOut(100, 3)).toEqual({ each: 33, remainder: 1 });
    expect(shareOut(100, 0)).toEqual({ each: 0, remainder: 100 });
  });
});

describe('an Accomplishment', () => {
  test.each([3, 6, 9])('buys the next level at level %i', (level) => {
    const [ada, deed] = accomplished(level);
    spend(play, ada, deed, { on: 'level' });
    expect([earnedLevelOf(ada), levelOf(ada)]).toEqual([level + 1, level]);
  });

  test('fulfilled earlier waits for the top of the Tier, counting earned levels', () => {
    const [ada, deed] = accomplished(2);
    expect(tierOpener(ada)).toBeUndefined();
    expect(() => spend(play, ada, deed, { on: 'level' })).toThrow('only at 3, 6 or 9');
    plunder(ada, 2);
    expect([earnedLevelOf(ada), tierOpener(ada)]).toEqual([3, deed]);
  });

  test('does not bring back Troves wasted at the top of the Tier', () => {
    const [ada, deed] = accomplished(3);
    plunder(ada, 6);
    spend(play, ada, deed, { on: 'level' });
    expect(earnedLevelOf(ada)).toBe(4);
  });

  test('buys no level 13', () => {
    const [ada, deed] = accomplished(12);
    expect(() => spend(play, ada, deed, { on: 'level' })).toThrow('the highest');
  });

  test('can be spent instead on +1 to a stat', () => {
    const [ada, deed] = accomplished(1);
    spend(play, ada, deed, { on: 'stat', stat: 'craft' });
    expect(ada.stats).toEqual({ physique: 10, craft: 11, spirit: 10 });
  });

  test('can be spent on a reward in free text, and is spent only once', () => {
    const [ada, deed] = accomplished(3);
    spend(play, ada, deed, { on: 'reward', text: 'A title' });
    expect([deed.reward, tierOpener(ada)]).toEqual(['A title', undefined]);
    expect(() => spend(play, ada, deed, { on: 'level' })).toThrow('already been spent');
  });

  test('buys nothing until it is fulfilled', () => {
    expect(() => spend(play, ofLevel(3), ambition('Fly'), { on: 'level' })).toThrow(
      'not yet fulfilled',
    );
  });

  test('of the Endgame is open only once level 12 is taken', () => {
    const deed = { ...ambition('Found a realm'), endgame: true };
    const ada = ofLevel(11);
    earnLevel(play, ada, 'gm', '');
    expect(() => fulfil(play, ada, deed)).toThrow('open at level 12');
    fulfil(play, ofLevel(12), deed);
    expect(deed.fulfilledAt).toBe(play.now);
  });
});
