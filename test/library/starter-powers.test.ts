import { expect, test } from 'vitest';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { starterEntries } from '#resources/starters';
import { starterTechniques } from '#resources/techniques';
import { STARTER_TRAPS } from '#resources/traps';
import { outcomesIn } from '#rules/abilities/aims';
import { summonedKind } from '#rules/combat/summons';
import { trapAtLevel } from '#rules/holdings/traps';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { tierOf } from '#rules/tiers';
import { completions, readAbility } from '#shared/abilities/read';
import { writeRule } from '#shared/abilities/write';
import { LISTS, MOMENTS } from '#shared/ability-terms';

const conditions = STARTER_CONDITIONS.map(({ name }) => name);
const entriesOf = (kind) => starterEntries().filter((entry) => entry.kind === kind);

const CONTENT = [
  ...entriesOf('monster'),
  ...entriesOf('spell').map((spell) => ({ ...spell, moment: 'as an action' })),
  ...entriesOf('item'),
  ...STARTER_TRAPS.map((trap) => ({ ...trapAtLevel(trap, 1), moment: 'when sprung' })),
  ...starterTechniques().map((one) => ({ kind: 'technique', name: one.name, abilities: [one] })),
  ...HOUSE_DEFAULTS.woundTable.map((wound) => ({ kind: 'wound', ...wound })),
];
const isReminder = ({ type }) => type === 'reminder';
/** A trait does nothing by itself, so it is no power. */
const powersOf = ({ abilities }) => abilities.filter(({ type }) => type !== 'is');

test('at least 85% of the starters’ powers run by themselves', () => {
  const powers = CONTENT.flatMap(powersOf);
  expect(powers.filter(isReminder).length / powers.length).toBeLessThanOrEqual(0.15);
});

test('every starter spell has a range and a line, and every technique a name', () => {
  expect(entriesOf('spell').filter((one) => !one.range || !one.abilities[0])).toEqual([]);
  expect(starterTechniques().filter((one) => !one.name || isReminder(one))).toEqual([]);
});

test('a starter trap runs as much of itself at level 12 as at level 1, with more dice', () => {
  const at = (level) => STARTER_TRAPS.map((trap) => trapAtLevel(trap, level).abilities);
  const types = (level) => at(level).map((abilities) => abilities.map(({ type }) => type));
  expect(types(12)).toEqual(types(1));
  expect([1, 5, 12].map((level) => outcomesIn(at(level)[0])[0].dice)).toEqual([
    '1d6',
    '3d6',
    '6d6',
  ]);
});

/** Whether it would run with one word dropped, or changed for one that the editor offers there. */
function isNearlyARule(text, moment) {
  const vocabulary = { conditions, moment };
  return [...text.matchAll(/[^\s,:;]+/g)].some(({ 0: word, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + word.length)];
    return ['', ...completions(before, vocabulary).options].some(
      (other) => !isReminder(readAbility(before + other + after, vocabulary)),
    );
  });
}

test('no starter’s reminder is a rule with a slip in it', () => {
  expect(isNearlyARule('on hit: Toughnes or paralysed for 1 round')).toBe(true);
  const slips = CONTENT.flatMap(({ abilities, moment }) =>
    abilities.filter((one) => isReminder(one) && isNearlyARule(one.text, moment)),
  );
  expect(slips.map(({ text }) => text)).toEqual([]);
});

test('no monster’s or spell’s description gives a rule', () => {
  const texts = [...entriesOf('monster'), ...entriesOf('spell')].map(
    (entry) => entry.description ?? entry.text,
  );
  const rule = /\dd\d|[+−]\d|\bsaves? with|\bHits\b|\bFC\b|\b(a|each) round\b/;
  expect(texts.filter((text) => rule.test(text))).toEqual([]);
});

test.each([1, 2, 3, 4])('Tier %i has a dozen monsters, and no two have the same powers', (tier) => {
  const powers = STARTER_BESTIARY.filter(({ level }) => tierOf(level) === tier).map((monster) =>
    powersOf(monster)
      .map((one) => writeRule(one))
      .join(),
  );
  expect(powers.length).toBeGreaterThanOrEqual(12);
  expect(new Set(powers).size).toBe(powers.length);
});

test('the bestiary has an example of each moment, limit and defence', () => {
  const all = STARTER_BESTIARY.flatMap(({ abilities }) => abilities).filter((a) => !isReminder(a));
  const used = all.flatMap(({ type, moment, limits = [] }) => [
    moment ?? type,
    ...limits.map((limit) => limit.type),
  ]);
  const limits = [
    'a fight',
    'a day',
    'charges',
    'recharges',
    'chance',
    'unless harmed by',
    'while',
  ];
  const wanted = [...MOMENTS, ...LISTS, 'at most', ...limits];
  expect(wanted.filter((term) => !used.includes(term))).toEqual(['when sprung']);
});

test('whatever a starter monster summons is in the bestiary', () => {
  const called = outcomesIn(STARTER_BESTIARY.flatMap(({ abilities }) => abilities)).flatMap(
    ({ monsters }) => monsters ?? [],
  );
  expect(called.length).toBeGreaterThan(2);
  for (const name of called)
    expect(STARTER_BESTIARY).toContain(summonedKind(STARTER_BESTIARY, name));
});
