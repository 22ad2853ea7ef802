import { describe, expect, test } from 'vitest';
import { engage } from '#rules/combat/fight';
import { forecast } from '#rules/forecast/forecast';
import { duelOdds } from '#rules/lab/duels';
import FIGURES from '../../figures/abilities.json';
import { setUp } from '../../support/fight';

const RUNS = 2500;

/** The share of seeded runs that `a` wins, as a character against a monster in the tracker's rules. */
function forecastOf({ system, rules = {}, a, b }) {
  const linesOf = ({ abilities = [] }) => abilities.join('\n');
  const gear = [a.weapon ?? 'sword', a.armour && `${a.armour} armour`, a.shield && 'shield'];
  const hero = { ...a, ways: { arts: a.level ?? 1 }, gear: `${gear.filter(Boolean)}` };
  const arms = b.weapon === 'bow' ? { missile: 'bow' } : { melee: b.weapon ?? 'sword' };
  const { play, fight, party, foes } = setUp({
    rules: { ...rules, system, criticalWounds: false, stalemateRounds: 200 },
    party: [{ ...hero, abilities: linesOf(a) }],
    foes: [{ ...b, ...arms, abilities: linesOf(b) }],
    unbegun: true,
  });
  if (b.weapon !== 'bow') engage(party[0], foes[0]);
  const scenario = {
    setting: play,
    fight,
    resolve: 'never',
    usesItems: true,
    summonable: new Map(),
  };
  for (const found of forecast(scenario)) if (found.runs >= RUNS) return found;
}

function expectAgreement(duel, win) {
  const { runs, endings } = forecastOf(duel);
  expect(Math.abs(endings.win - win)).toBeLessThanOrEqual(
    3.5 * Math.sqrt((win * (1 - win)) / runs),
  );
}

const titled = ({ system, a, b }) =>
  `${system}: ${a.abilities ?? 'plain'} against ${b.abilities ?? 'plain'}`;

describe.each(FIGURES.map((one) => [titled(one.duel), one]))('%s', (_, { duel, expect: exact }) => {
  test('the duel gives the figures that were worked out apart from it', () => {
    const odds = duelOdds(duel);
    for (const ending of ['win', 'draw', 'loss'])
      expect(Math.abs(odds[ending] - exact[ending]), ending).toBeLessThan(1e-6);
  });

  test('a seeded forecast agrees within sampling error', () => expectAgreement(duel, exact.win));
});

const duelWith = (system, ...abilities) => ({
  system,
  a: { fc: 1, hits: 8 },
  b: { fc: 1, hits: 7, abilities },
});

test.each([
  duelWith('5mail', 'when it drops: 1d6 fire'),
  duelWith('5mail', 'as an action, recharges on 5–6: 1d6 cold, Toughness halves'),
  duelWith('5mail', 'surprises on 1–3', 'at the start of a fight: 1d4 to an enemy'),
  duelWith('5mail', 'on hit, 1 in 3: loses 1 maximum Hits', 'when hit: burning for 1 round'),
  duelWith('fightmore', 'strikes first', 'on hit: Toughness or stunned until saved'),
])('the duel and a forecast agree on $b.abilities', (duel) => {
  expectAgreement(duel, duelOdds(duel).win);
});

test.each(['5mail', 'fightmore'])(
  'in %s a line that changes nothing gives the plain duel',
  (system) => {
    const rules = { weaponEffects: true, shieldSmashing: true };
    const [a, b] = [
      { fc: 2, hits: 7, weapon: 'spear', shield: true },
      { fc: 3, hits: 9, weapon: 'axe', armour: 'light' },
    ];
    const plain = duelOdds({ system, rules, a, b });
    const followed = duelOdds({ system, rules, a, b: { ...b, abilities: ['is undead'] } });
    for (const ending of ['win', 'draw', 'loss'])
      expect(followed[ending]).toBeCloseTo(plain[ending], 9);
  },
);

test.each([
  'hates cats',
  'on hit: the roof falls',
  'each round: summons 1d4 wolves',
  'on hit: charmed',
])('a duel quotes “%s”, which it cannot solve', (line) =>
  expect(() => duelOdds(duelWith('5mail', line))).toThrow(`“${line}”`),
);
