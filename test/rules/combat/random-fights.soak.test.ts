import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STARTER_SPELLS } from '#resources/spells';
import { effectsIn } from '#rules/abilities/aims';
import { byHand } from '#rules/abilities/effects';
import { affect } from '#rules/characters/effects';
import { aim, declare } from '#rules/combat/declare';
import { everyone, stepOut } from '#rules/combat/fight';
import { setFromBehind, setFrontage, setRank } from '#rules/combat/formation';
import { atOnce } from '#rules/combat/harm';
import { checkMorale } from '#rules/combat/morale';
import { beginsEarly, mutualWith, queue, reorder, spellOf } from '#rules/combat/order';
import { updateTurns } from '#rules/combat/phase-end';
import { endPhase } from '#rules/combat/rounds';
import { grantSurprise } from '#rules/combat/surprise';
import { pass, takeTurn } from '#rules/combat/turn';
import { seededDice } from '#rules/dice/seeded';
import { ACTIONS } from '#shared/domain/fight';
import { Refusal } from '#shared/refusal';
import { setUp } from '../../support/fight';
import { lineUp, oneOf } from '../../support/random-fights';

const MAX_STEPS = 20_000;

/** What a GM might do in mid-fight. Each is given a combatant and a number to choose by. */
const MEDDLING = {
  declare({ play, fight }, c, n) {
    const action = ACTIONS[n % ACTIONS.length];
    declare(play, fight, c, { action, spellId: action === 'cast' ? 1 + (n % 3) : undefined });
  },
  cast: ({ play, fight }, c, n) =>
    declare(play, fight, c, { action: 'cast', spellId: 1 + (n % 3) }),
  aim: ({ fight }, c, n) => aim(fight, c, [1 + (n % fight.combatants.size), 1]),
  actOutOfOrder: (f, c) => f.turn(c),
  pass: ({ play, fight }, c) => pass(play, fight, c),
  endPhase: ({ play, fight }) => endPhase(play, fight),
  reorder: ({ play, fight }, c, n) => reorder(play, fight, [c], n % 2 ? 1 : -1),
  remove: ({ fight }, c, n) => stepOut(fight, c, ['removed', 'fled', 'surrendered'][n % 3]),
  reinforce: (f, _, n) =>
    f.addFoes({ name: `Late ${n}`, melee: 'spear', hits: 5, allied: n % 3 === 0 }),
  join: (f, _, n) => f.addHero({ name: `Friend ${n}`, hits: 5 }),
  hide: (_, c, n) => Object.assign(c.state, { hidden: n % 2 === 0 }),
  rank: ({ play, fight }, c, n) => setRank(play, fight, [c], n % 2 ? 'front' : 'rear'),
  frontage: ({ play, fight }, _, n) => setFrontage(play, fight, n % 4),
  behind: ({ play, fight }, c, n) => setFromBehind(play, fight, c.side, n % 2 === 0),
  surprise: ({ play, fight }, c) => grantSurprise(play, fight, c.side),
  morale: ({ play, fight }, c) => checkMorale(play, fight, [c]),
  affect({ play, fight }, c, n) {
    const { abilities } = STARTER_SPELLS[n % STARTER_SPELLS.length];
    affect(play, atOnce(play, fight), effectsIn(abilities), [c], byHand());
  },
};

const meddling = fc.record({
  kind: oneOf([...Object.keys(MEDDLING), 'declare', 'declare', 'cast', 'affect']),
  who: fc.nat(30),
  n: fc.nat(999),
});

const scenario = fc.record({
  ...lineUp,
  meddlings: fc.array(fc.option(meddling, { freq: 2 }), { maxLength: 60, size: 'max' }),
});

function playOut({ seed, rules, party, foes, meddlings, ...ground }) {
  const dice = seededDice(`${seed}`);
  dice.choose = (_, options) => dice.roll(`d${options.length}`, {}).value - 1;
  const f = setUp({
    ...ground,
    party: party.map((details, i) => ({ ...details, name: `Hero ${i}` })),
    foes: foes.map((block, i) => ({ ...block, name: `Foe ${i}` })),
    rules,
    scene: 1,
    play: { dice },
  });
  const { play, fight } = f;
  const deeds = [];
  f.turn = (c) => {
    // Declaring FIGHTMORE's long spell is not yet the action of casting it.
    const declares = !c.state.casting && beginsEarly(play, spellOf(c));
    const doing = (declares ? [] : [c, mutualWith(play, fight, c) ?? []].flat()).map((actor) => ({
      actor,
      round: fight.round,
      phase: fight.phase,
      action: actor.state.intent.action,
    }));
    takeTurn(play, fight, c);
    deeds.push(...doing);
  };

  for (let step = 0; step < MAX_STEPS && !f.verdict(); step++) {
    const { kind, who, n } = meddlings[step] ?? {};
    const [due] = queue(play, fight);
    if (kind) {
      try {
        MEDDLING[kind](f, everyone(fight)[who % fight.combatants.size], n);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    } else if (due) f.turn(due);
    else endPhase(play, fight);
    updateTurns(play, fight);
  }
  return { verdict: f.verdict(), deeds, lines: play.lines };
}

test('every random fight ends or is reported as a stalemate, and nobody acts twice in a round', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(scenario, (chosen) => {
      const { verdict, deeds } = playOut(chosen);
      expect(verdict).not.toBeNull();
      verdicts.add(verdict.kind);
      const rounds = Map.groupBy(deeds, ({ actor, round }) => `${actor.id} in round ${round}`);
      const twice = [...rounds].filter(([, [first, ...later]]) => {
        const isFurtherBlow = ({ action, phase }) => action === 'attack' && phase === first.phase;
        const allowed = ['attack', 'charge'].includes(first.action) ? first.actor.attacks - 1 : 0;
        return later.length > allowed || !later.every(isFurtherBlow);
      });
      expect(twice.map(([who]) => who)).toEqual([]);
    }),
    { seed: 5, numRuns: 1500 },
  );
  expect(verdicts).toEqual(new Set(['won', 'nobody', 'stalemate']));
});

test('the same seed gives the same log', () => {
  const logOf = (chosen) => JSON.stringify(playOut(structuredClone(chosen)).lines);
  let changedBySeed = 0;
  fc.assert(
    fc.property(scenario, (chosen) => {
      const log = logOf(chosen);
      if (logOf({ ...chosen, seed: chosen.seed + 1 }) !== log) changedBySeed++;
      expect(logOf(chosen)).toBe(log);
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(changedBySeed).toBeGreaterThan(50);
});
