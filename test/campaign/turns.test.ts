import { expect, test } from 'vitest';
import { newCampaign, startFight } from '../support/campaign';
import { effectsOf } from '../support/effects';

const CASTER = { ways: { magic: 3 }, maxHits: 4, spells: 'Ember Lance, Thunderclap' };

function castBy(fight, name, spell) {
  const { id } = fight.who(name);
  const option = fight
    .send('view', { focusId: id })
    .turn.options.find(({ label }) => label === `Cast ${spell}`);
  fight.send('declare', { ids: [id], action: 'cast', spellId: option.spellId });
}

test('a spell that catches 12 of 30 orcs is one log entry, one undo step and one morale check', () => {
  const game = newCampaign();
  game.run('rules.set', { morale: true });
  game.enter('Ada', CASTER);
  const fight = startFight(game, '30 orcs 6 hits');
  const orcs = () => fight.members().slice(1);
  castBy(fight, 'Ada', 'Thunderclap');
  fight.send('aim', {
    ids: [fight.who('Ada').id],
    targetIds: orcs()
      .slice(0, 12)
      .map(({ id }) => id),
  });
  fight.endPhase();
  const [before, logged] = [game.snapshot(), game.log().length];

  fight.act('Ada', 6, ...[6, 6, 6], ...Array(9).fill(5));
  expect(orcs().map(({ hits }) => hits)).toEqual([
    3,
    3,
    3,
    ...Array(9).fill(0),
    ...Array(18).fill(6),
  ]);
  expect(game.log().slice(logged)).toEqual([
    'Ada casts Thunderclap: 6 thunder; 3 of 12 save (Toughness)',
  ]);

  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
  game.run('history.redo');

  fight.endPhase(6);
  expect(game.log().slice(logged + 1)).toEqual(['Orcs hold firm at 25% lost', 'Round 2']);
});

test('a blow drops a caster and spoils her spell, and undo and redo take each step whole', () => {
  const game = newCampaign();
  game.run('rules.set', { system: 'fightmore' });
  const ada = game.enter('Ada', CASTER);
  const fight = startFight(game, 'orc');
  castBy(fight, 'Ada', 'Ember Lance');
  const casting = game.snapshot();
  fight.act('Orc', 1, 6, 5);
  const struck = game.snapshot();
  fight.endPhase(5, [1, 2, 3]);
  const wounded = game.snapshot();

  expect(game.log().slice(-3)).toEqual([
    'Orc drops Ada with 5',
    'Ada loses Ember Lance',
    'Ada takes a critical wound: broken arm',
  ]);
  expect(game.sheetOf(ada)).toMatchObject({ hits: -1, mana: 2, wounds: [{ name: 'broken arm' }] });
  for (const [call, state] of [
    ['undo', struck],
    ['undo', casting],
    ['redo', struck],
    ['redo', wounded],
  ]) {
    game.run(`history.${call}`);
    expect(game.snapshot()).toEqual(state);
  }
});

test('a group resolves in one step, each keeping its own Hits', () => {
  const game = newCampaign();
  game.enter('Ada', { maxHits: 99 });
  const fight = startFight(game, '5 orcs 4 hits');
  fight.report('Ada', 'hit for 1');
  const steps = game.rows('history').length;
  game.run('fight.actGroup', { fightId: fight.fightId, id: fight.who('Orc #1').id });
  expect(game.rows('history')).toHaveLength(steps + 1);
  expect(fight.members().slice(1)).toMatchObject(
    [3, 4, 4, 4, 4].map((hits) => ({ hits, acted: true })),
  );
});

test('on real dice a group commits exchange by exchange, within one undo step', () => {
  const game = newCampaign();
  const ada = game.enter('Ada');
  game.run('dice.setMode', { mode: 'everyone' });
  const fight = startFight(game, '2 orcs 4 hits');
  const exchange = (...totals) =>
    game.run(
      'fight.actGroup',
      { fightId: fight.fightId, id: fight.who('Orc #1').id },
      { gesture: 'orcs', answers: totals.map((total) => ({ kind: 'total', total })) },
    );
  expect([exchange(6, 2), game.sheetOf(ada).hits]).toEqual([{ more: true, phaseOver: false }, 6]);
  expect([exchange(6, 3), game.sheetOf(ada).hits]).toEqual([{ more: false, phaseOver: false }, 3]);
  game.run('history.undo');
  expect(game.sheetOf(ada).hits).toBe(8);
});

test('the phase strip says who has acted and who cannot, and why', () => {
  const game = newCampaign();
  game.enter('Ada', { gear: 'bow' });
  const fight = startFight(game, 'orc');
  fight.report('Orc', 'hit for 1');
  expect(fight.view().phases).toMatchObject([
    { phase: 'melee', entries: [{ name: 'Orc', state: 'acted' }] },
    { phase: 'missile', entries: [{ name: 'Ada', state: 'unable', reason: 'hit in Melee' }] },
    { entries: [] },
    { entries: [] },
  ]);
});

test('a turn shows its working and its odds', () => {
  const game = newCampaign();
  game.enter('Ada', { gear: 'sword' });
  expect(startFight(game, 'orc 4 hits heavy armour').view().turn).toMatchObject({
    title: 'Ada attacks Orc',
    working: 'sword: d6 + 1 FC − 1 heavy armour, needs 5',
    odds: [{ chance: expect.closeTo(1 / 3, 9) }, { chance: expect.closeTo(1 / 6, 9) }],
  });
});

test('someone taken out and put back does not act twice', () => {
  const game = newCampaign();
  const characterId = game.enter('Ada');
  const fight = startFight(game, 'orc');
  fight.report('Ada', 'miss');
  fight.adjust('Ada', { standing: 'removed' });
  fight.send('addCharacter', { characterId });
  expect([fight.who('Ada').acted, fight.view().turn.name]).toEqual([true, 'Orc']);
});

test('deleting the acting character passes the turn on, and their attacker finds another target', () => {
  const game = newCampaign();
  const characterId = game.enter('Ada');
  game.enter('Bo');
  const fight = startFight(game, 'orc');
  expect([fight.view().turn.name, fight.who('Orc').intent]).toEqual(['Ada', 'attacks Ada']);
  game.run('character.remove', { characterId });
  expect([fight.view().turn.name, fight.who('Orc').intent]).toEqual(['Bo', 'attacks Bo']);
});

test('harm entered on the sheet during a fight wounds at once, and only once', () => {
  const game = newCampaign();
  const characterId = game.enter('Ada');
  const fight = startFight(game, 'orc');
  game.withDice('character.affect', { characterId, dice: '8', heals: false }, 1);
  expect(game.sheetOf(characterId).wounds).toMatchObject([{ name: 'scar' }]);
  fight.endPhase();
  expect(fight.who('Ada')).toMatchObject({ hits: 0, standing: 'down' });
  expect(game.sheetOf(characterId).wounds).toMatchObject([{ name: 'scar' }]);
});

test('a smashed shield reaches the sheet, and stays smashed until it is repaired', () => {
  const game = newCampaign();
  game.run('rules.set', { shieldSmashing: true });
  const ada = game.enter('Ada', { gear: 'shield' });
  const fight = startFight(game, 'orc damage 7');
  fight.act('Orc', 6, 5, 1);
  fight.send('end');
  expect(game.sheetOf(ada)).toMatchObject({ hits: 8, shield: false, gear: [{ broken: true }] });
  game.run('gear.update', { id: game.sheetOf(ada).gear[0].id, broken: false });
  expect(game.sheetOf(ada).shield).toBe(true);
});

test('a failed Morale save asks the GM what follows', () => {
  const game = newCampaign();
  game.enter('Ada');
  const fight = startFight(game, '2 orcs');
  const input = { fightId: fight.fightId, sideId: fight.view().sides[1].id };
  const options = { hands: { gm: true }, answers: [{ kind: 'total', total: 1 }] };
  expect(game.call('fight.morale', input, options).question.options).toEqual([
    'Flee',
    'Surrender',
    'Fight on',
  ]);
  options.answers.push({ kind: 'choice', index: 1 });
  game.run('fight.morale', input, options);
  expect(fight.who('Orc #2').standing).toBe('surrendered');
});

test('a condition goes to many targets in one entry', () => {
  const game = newCampaign();
  game.enter('Ada');
  const fight = startFight(game, '3 orcs');
  const logged = game.log().length;
  const effects = effectsOf('netted (cannot act)');
  const [, ...subjects] = fight.members().map(({ subject }) => subject);
  game.run('creatures.affect', { subjects, effects });
  expect(game.log()).toHaveLength(logged + 1);
  expect(fight.view().phases[0].entries[1]).toMatchObject({ name: '3 Orcs', reason: 'netted' });
});

test('copies of one wound share a tag', () => {
  const game = newCampaign();
  const characterId = game.enter('Wren');
  for (const name of ['scar', 'broken arm', 'scar', 'scar'])
    game.run('wound.add', { characterId, name, days: null });
  const { tags } = startFight(game, 'Rat').who('Wren');
  expect(tags.filter(({ tone }) => tone === 'red').map(({ text }) => text)).toEqual([
    'Scar ×3',
    'Broken arm',
  ]);
});
