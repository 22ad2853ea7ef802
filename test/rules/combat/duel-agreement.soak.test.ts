import { expect, test } from 'vitest';
import { queue } from '#rules/combat/order';
import { endPhase, verdictOf } from '#rules/combat/rounds';
import { takeTurn } from '#rules/combat/turn';
import { seededDice } from '#rules/dice/seeded';
import { duelOdds } from '#rules/lab/duels';
import { setUp } from '../../support/fight';

const RUNS = 2000;

const gearOf = ({ weapon, armour, shield }) =>
  [weapon, armour && `${armour} armour`, shield && 'shield'].filter(Boolean).join(',');

const DUELS = [
  [
    '5mail',
    { weaponEffects: true },
    { fc: 1, hits: 7, weapon: 'spear', armour: 'light', shield: true },
    { fc: 2, hits: 9, weapon: 'axe' },
  ],
  [
    'fightmore',
    { weaponEffects: true },
    { fc: 1, hits: 9, weapon: 'sword', armour: 'medium' },
    { fc: 1, hits: 9, weapon: 'spear', shield: true },
  ],
  [
    'fightmore',
    { shieldSmashing: true },
    { fc: 6, hits: 25, weapon: 'sword', shield: true },
    { fc: 6, hits: 25, weapon: 'flail' },
  ],
  [
    '5mail',
    { weaponEffects: true },
    { fc: 2, hits: 12, weapon: 'crossbow' },
    { fc: 0, hits: 5, weapon: 'knife' },
  ],
];

test.each(DUELS)(
  '%s fights under %j, played with seeded dice, agree with the exact duel',
  (system, switches, a, b) => {
    const dice = seededDice('agreement');
    let wins = 0;
    for (let run = 0; run < RUNS; run++) {
      const { fight, play: scripted } = setUp({
        rules: { ...switches, system, stalemateRounds: 200 },
        party: [{ fc: a.fc, hits: a.hits, gear: gearOf(a) }],
        foes: [{ fc: b.fc, hits: b.hits, melee: b.weapon, shield: b.shield ?? false }],
      });
      const play = { ...scripted, dice, log: undefined };
      while (!verdictOf(play, fight)) {
        const [next] = queue(play, fight);
        if (next) takeTurn(play, fight, next);
        else endPhase(play, fight);
      }
      wins += Number(verdictOf(play, fight).camp === 0);
    }
    const { win } = duelOdds({ system, rules: switches, a, b });
    expect(Math.abs(wins / RUNS - win)).toBeLessThan(3.5 * Math.sqrt((win * (1 - win)) / RUNS));
  },
);
