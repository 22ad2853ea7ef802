import { expect, test } from 'vitest';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { lines, STARTER_CONDITIONS } from '#resources/conditions';
import { readFoes } from '#rules/combat/foe-text';
import { Refusal } from '#shared/refusal';

const read = (text) => readFoes(text, STARTER_BESTIARY, 5, STARTER_CONDITIONS);

test('“4 goblins level 1 bow light armour” is read as it says', () => {
  expect(read('4 goblins level 1 bow light armour')).toMatchObject({
    count: '4',
    hidden: false,
    block: { name: 'Goblin', level: 1, missile: 'bow', armour: 'light' },
  });
});

test('an unknown name is a plain monster of the usual level', () => {
  expect(read('3 cave harpies').block).toMatchObject({
    name: 'Cave harpy',
    plural: 'Cave harpies',
    level: 5,
    fc: null,
    armour: 'none',
    attacks: 1,
  });
});

test('every monster of the bestiary is found by its name and by its plural', () => {
  for (const { leader: _, haunt: _haunt, source: _source, ...block } of STARTER_BESTIARY) {
    expect(read(block.name).block).toEqual(block);
    expect(read(`2 ${block.plural.toLowerCase()}`).block).toEqual(block);
  }
});

test.each([
  ['an ogre', '1'],
  ['ogre', '1'],
  ['12x ogres', '12'],
  ['2d6+1 ogres', '2d6+1'],
])('“%s” numbers %s', (text, count) => {
  expect(read(text)).toMatchObject({ count, block: { name: 'Ogre' } });
});

test.each([
  ['2 orcs with axes and shields', { name: 'Orc', melee: 'axe', shield: true }],
  ['orc, chain mail, crossbow', { armour: 'medium', missile: 'crossbow' }],
  ['orc L3 FC +2 14 hits', { level: 3, fc: 2, hitDice: '14' }],
  ['orc 2 attacks damage 2d6+1', { attacks: 2, damage: '2d6+1' }],
  ['orc fearless named unarmed', { abilities: lines('fearless'), named: true, melee: 'unarmed' }],
  ['deserter no shield unarmoured', { level: 2, melee: 'spear', shield: false, armour: 'none' }],
])('“%s” sets %j', (text, block) => {
  expect(read(text).block).toMatchObject(block);
});

test.each([
  ['L2, on hit: Toughness or paralysed', ['on hit: Toughness or paralysed'], { level: 2 }],
  ['on hit: 1d4 fire', ['on hit: 1d4 fire'], {}],
  [
    'L1 axe, fearless, immune to fire, +1 damage',
    ['fearless', 'immune to fire', '+1 damage'],
    { melee: 'axe' },
  ],
  [
    'immune to fire, cold, flies, axe, 2d6 damage',
    ['immune to fire, cold', 'flies'],
    { melee: 'axe', damage: '2d6' },
  ],
  ['half from spear, bow', ['half from spear, bow'], { missile: null }],
  ['L3 flies,%%is undead%%', ['flies', '%%is undead%%'], { level: 3 }],
  [
    'L4; as an action, once a fight: 3d6 fire, Alertness halves (Breath); shield',
    ['as an action, once a fight: 3d6 fire, Alertness halves (Breath)'],
    { shield: true },
  ],
  ['when it drops: it pops, loudly, L2', ['when it drops: it pops, loudly'], { level: 2 }],
])('“3 grues %s” have those abilities', (text, abilities, stats) => {
  expect(read(`3 grues ${text}`)).toMatchObject({
    count: '3',
    block: { name: 'Grue', abilities: lines(abilities.join('\n')), ...stats },
  });
});

test.each(['3 marsh flies', 'the one who is lost', 'grue %%never surprised%%'])(
  '“%s” is only a name',
  (text) => expect(read(text).block.abilities).toEqual([]),
);

test('added lines join a known monster’s own, and replace what they restate', () => {
  const own = 'is undead\nimmune to fire, cold\non hit: Toughness or paralysed for 1 round (Touch)';
  const wight = { ...STARTER_BESTIARY[0], name: 'Wight', abilities: lines(own) };
  const text = 'wight, half from fire, on hit: paralysed for 3 rounds, is undead';
  expect(readFoes(text, [wight], 1, STARTER_CONDITIONS).block.abilities).toEqual(
    lines('immune to cold\nhalf from fire\non hit: paralysed for 3 rounds (Touch)\nis undead'),
  );
});

test('foes can arrive hidden', () => {
  expect(read('2 wolves hidden').hidden).toBe(true);
});

test.each([
  ['4', /who they are/],
  ['4 goblins level 0', /Level must be/],
  ['4 goblins level 1 banjo', /“banjo” is not/],
  ['orc L1, imune to fire', /“imune” is not/],
  ['orc, flies, sheild', /“sheild” is not/],
  ['orc, on hit: 1d6 fire, Alertnes halves', /“Alertnes” is not/],
  ['orc 99 attacks', /Attacks must be/],
  ['orc damage d0', /sides/],
])('“%s” is refused with a sentence', (text, sentence) => {
  expect(() => read(text)).toThrow(Refusal);
  expect(() => read(text)).toThrow(sentence);
});
