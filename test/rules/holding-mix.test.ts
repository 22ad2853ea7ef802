import { describe, expect, test } from 'vitest';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { lines } from '#resources/conditions';
import { seededDice } from '#rules/dice/seeded';
import { pickMix } from '#rules/holdings/kinds';
import { rollResidents, spreadOver } from '#rules/holdings/residents';
import { PLAIN_MONSTER } from '#shared/blanks';
import { STYLES } from '#shared/terms';
import { rolling } from '../support/dice';

const kind = (name, level, more = {}) => ({
  ...PLAIN_MONSTER,
  name,
  plural: `${name}s`,
  level,
  leader: '',
  haunt: null,
  ...more,
});
const mixes = (bestiary, site) =>
  Array.from({ length: 20 }, (_, seed) => pickMix(seededDice(`${seed}`), bestiary, site));
const namesIn = (kinds) => [...new Set(kinds.map(({ name }) => name))].sort();
const SITES = STYLES.flatMap((style) =>
  Array.from({ length: 12 }, (_, i) => ({ style, level: i + 1 })),
);

describe('the kinds in a Holding', () => {
  test('are a led kind that haunts it and one or two more, all near its level', () => {
    for (const site of SITES)
      for (const { main, companions } of mixes(STARTER_BESTIARY, site)) {
        const all = [main, ...companions];
        expect([site, main.haunt, main.leader !== '']).toEqual([site, site.style, true]);
        expect([2, 3], JSON.stringify(site)).toContain(namesIn(all).length);
        expect(all.filter(({ level }) => level > site.level + 1 || level < site.level - 3)).toEqual(
          [],
        );
      }
  });

  test('share a haunt or a trait, and are never named ones or the leader’s namesake', () => {
    const undead = { abilities: lines('is undead') };
    const bestiary = [
      kind('Shade', 2, { ...undead, leader: 'Shade lord', haunt: 'crypt' }),
      kind('Bog body', 2, { abilities: lines('is Undead'), haunt: 'cave' }),
      kind('Sexton', 1, { haunt: 'crypt' }),
      kind('Shade lord', 3, undead),
      kind('Old Tom', 2, { ...undead, named: true }),
      kind('Death', 9, undead),
      kind('Goat', 2),
    ];
    const all = mixes(bestiary, { level: 2, style: 'crypt' });
    expect(namesIn(all.map(({ main }) => main))).toEqual(['Shade']);
    expect(namesIn(all.flatMap(({ companions }) => companions))).toEqual(['Bog body', 'Sexton']);
  });

  test('go by haunt alone in a bestiary with no traits', () => {
    const old = STARTER_BESTIARY.map((one) => ({
      ...one,
      abilities: [],
      haunt: one.leader ? one.haunt : null,
    }));
    const all = mixes(old, { level: 2, style: 'crypt' });
    expect(namesIn(all.flatMap(({ companions }) => companions))).toEqual([
      'Drowned sailor',
      'Ghoul',
      'Skeleton',
    ]);
  });

  test('come from a bestiary with no leaders, haunts or traits at all', () => {
    const bestiary = [kind('Orc', 1), kind('Kobold', 1), kind('Balrog', 12)];
    for (const { main, companions } of mixes(bestiary, { level: 1, style: 'cave' }))
      expect(namesIn([main, ...companions])).toEqual(['Kobold', 'Orc']);
    expect(mixes([], { level: 1, style: null })[0].main.name).toBe('Resident');
  });
});

test.each([
  [12, [1], [1]],
  [12, [3], [2, 1]],
  [12, [4], [2, 1, 1]],
  [1, [3, 3, 3, 3, 4, 4, 4], [15, 6, 3]],
])('at level %i a roll of %j is shared out as %j', (level, faces, counts) => {
  const mix = {
    main: kind('Orc', 1, { leader: 'Orc king' }),
    companions: [kind('Wolf', 1, { leader: 'Grey leader' }), kind('Bear', 1)],
  };
  const { bands } = rolling(faces, (play) => rollResidents(play, { id: 1, name: 'H', level }, mix));
  expect(bands.map(({ count }) => count)).toEqual(counts);
});

test('each kind keeps to rooms of its own, and the main kind has the farthest', () => {
  const rooms = Array.from({ length: 10 }, (_, i) => i);
  for (let seed = 0; seed < 30; seed++) {
    const homes = spreadOver(seededDice(`${seed}`), rooms, [15, 6, 3]);
    const dens = homes.flatMap((band) => [...new Set(band)]);
    expect(homes.map(({ length }) => length)).toEqual([15, 6, 3]);
    expect(new Set(dens).size).toBe(dens.length);
    expect(dens).not.toContain(0);
    expect(homes.slice(1).flat()).not.toContain(9);
  }
});
