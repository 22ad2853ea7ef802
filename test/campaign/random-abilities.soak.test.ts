import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign, prepareFoes } from '../support/campaign';
import { anyAbility } from '../support/random-abilities';

test('a random fight with random abilities ends, never heals past the maximum, and undoes exactly', () => {
  const some = fc.array(anyAbility, { minLength: 1, maxLength: 4 });
  const system = fc.constantFrom('5mail', 'fightmore');
  fc.assert(
    fc.property(system, some, some, some, (system, own, carried, theirs) => {
      const game = newCampaign();
      game.run('rules.set', { system, stalemateRounds: 2 });
      const characterId = game.enter('Ada', { gear: 'sword' });
      game.enter('Bo', { gear: 'bow' });
      game.run('character.update', { characterId, abilities: own });
      game.run('gear.update', { id: game.rows('gear')[0].id, abilities: carried });
      const fight = prepareFoes(game, '2 brutes', theirs);
      const steps = () => game.rows('history').length;
      const [before, stepsBefore] = [game.snapshot(), steps()];

      const send = (verb, input) => {
        const answers = [];
        const call = () =>
          game.call(`fight.${verb}`, { fightId: fight.fightId, ...input }, { answers });
        let result = call();
        for (; result.kind === 'needs-dice'; result = call())
          answers.push({ kind: 'choice', index: 1 });
        expect(result).toMatchObject({ kind: 'done' });
      };
      send('begin');
      for (let view = fight.view(); !view.verdict; view = fight.view()) {
        if (view.turn) send('act', { id: view.turn.actorId });
        else send('endPhase');
        const over = [...game.rows('characters'), ...game.rows('monsters')];
        expect(over.filter(({ hits, maxHits }) => hits > maxHits)).toEqual([]);
      }
      send('end');

      const after = game.snapshot();
      const taken = steps() - stepsBefore;
      for (let i = 0; i < taken; i++) game.run('history.undo');
      expect(game.snapshot()).toEqual(before);
      for (let i = 0; i < taken; i++) game.run('history.redo');
      expect(game.snapshot()).toEqual(after);
    }),
    { seed: 14, numRuns: 20 },
  );
});
