import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyone } from '#rules/combat/fight';
import { beginFight, endPhase, verdictOf } from '#rules/combat/rounds';
import { takeTurns } from '#rules/combat/turn';
import { seededDice } from '#rules/dice/seeded';
import { summonInto } from '#rules/forecast/summoning';
import { writeAbilities } from '#shared/abilities/write';
import { setUp } from '../../support/fight';
import { anyAbility } from '../../support/random-abilities';
import { lineUp } from '../../support/random-fights';

const written = fc.array(anyAbility, { maxLength: 5 }).map((some) => writeAbilities(some));

test('any fight with any abilities comes to a verdict, with nobody above their maximum', () => {
  const scenario = fc.record({
    ...lineUp,
    lines: fc.array(written, { minLength: 7, maxLength: 7 }),
  });
  fc.assert(
    fc.property(scenario, ({ seed, rules, party, foes, lines, ...ground }) => {
      const { play, fight } = setUp({
        ...ground,
        party: party.map((hero, i) => ({ ...hero, abilities: lines[i] })),
        foes: foes.map((block, i) => ({ ...block, abilities: lines[4 + i] })),
        rules: { ...rules, stalemateRounds: 3 },
        play: { dice: seededDice(`${seed}`) },
        unbegun: true,
      });
      play.summon = summonInto(play, fight, new Map());
      for (const c of everyone(fight)) c.actsAlone = true;
      beginFight(play, fight);
      for (let phases = 0; !verdictOf(play, fight); phases++) {
        takeTurns(play, fight);
        endPhase(play, fight);
        const over = everyone(fight).filter(({ creature }) => creature.hits > creature.maxHits);
        if (over.length > 0 || phases > 200)
          expect.fail(`Phase ${phases}: ${over.length} are over.`);
      }
    }),
    { seed: 14, numRuns: 300 },
  );
});
