import { describe, expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { fightBoardOf } from '#features/players/fight-board';
import { StoredFight } from '#records/stored-fight';
import { lines } from '#resources/conditions';
import { uncountedIn } from '#rules/forecast/uncounted';
import { writeRule } from '#shared/abilities/write';
import { newCampaign, startFight } from '../support/campaign';
import { plain } from '../support/dice';
import { effectsOf } from '../support/effects';
import { duel, setUp, strike } from '../support/fight';

const targetOf = (f, { state }) => f.fight.combatants.get(state.intent.targetIds[0]).creature.name;
const working = (f) => f.play.lines.at(-1).working.map(plain);

function adaAgainst(...foes) {
  const game = newCampaign();
  game.enter('Ada', { maxHits: 90, gear: 'sword' });
  return { game, fight: startFight(game, ...foes) };
}

describe('a guess', () => {
  test('leaves a sleeper alone while another stands, unless the GM aims at it', () => {
    const f = setUp({ party: [{ gear: 'bow' }], foes: [{ count: 2 }] });
    const [[ada], [first, second]] = [f.party, f.foes];
    expect(targetOf(f, ada)).toBe('Orc #1');
    f.affect([first], 'asleep');
    expect(targetOf(f, ada)).toBe('Orc #2');
    f.affect([second], 'asleep');
    expect(targetOf(f, ada)).toBe('Orc #2');
    f.affect([second], 'ends asleep');
    f.aim(ada, first);
    expect(targetOf(f, ada)).toBe('Orc #1');
  });

  test('passes over a foe whom the blow cannot harm', () => {
    const f = setUp({ foes: [{ name: 'Ghost', abilities: 'only harmed by silver' }, {}] });
    expect(targetOf(f, f.party[0])).toBe('Orc');
  });

  test('throws fire only at whoever it can burn, and otherwise fights', () => {
    const intentAgainst = (...foes) => {
      const game = newCampaign();
      const characterId = game.enter('Ada', { ways: { magic: 2 }, gear: 'staff' });
      game.run('spell.learn', { characterId, name: 'Cinder Flick' });
      return startFight(game, ...foes).who('Ada').intent;
    };
    expect(intentAgainst('newt, immune to fire', 'oaf')).toBe('casts Cinder Flick on Oaf');
    expect(intentAgainst('newt, immune to fire')).toBe('attacks Newt');
  });
});

describe('the tracker', () => {
  test('gives a charm’s reminder in its bearer’s turn, and takes no such turn unseen', () => {
    const { fight } = adaAgainst('oaf', 'lout');
    for (const name of ['Ada', 'Lout']) fight.affect(name, effectsOf('charmed'));
    expect(fight.view().turn.reminders).toEqual(['Charmed: will not harm whoever charmed it']);
    fight.report('Ada', 'miss');
    expect(fight.view().attackersDue).toBe(1);
  });

  test('makes all of a lone monster’s attacks in one step', () => {
    const { game, fight } = adaAgainst('oaf 3 attacks');
    fight.report('Ada', 'miss');
    expect(fight.view()).toMatchObject({ attackersDue: 1, turn: { attacksLeft: 3 } });
    expect(game.run('fight.actGroup', { fightId: fight.fightId, id: null }).phaseOver).toBe(true);
  });

  test('tells the players how many of a group have a condition, but not a secret one', () => {
    const { game, fight } = adaAgainst('3 louts');
    fight.affect('Lout #1', effectsOf('asleep'));
    fight.affect('Lout #2', effectsOf('%%cursed%%'));
    for (const n of [1, 2, 3]) fight.affect(`Lout #${n}`, effectsOf('prone'));
    const stored = new StoredFight(queryContext(game.campaign), fight.fightId);
    expect(fightBoardOf(game.campaign.db, stored, false).sides[1].units[0].conditions).toEqual([
      '1 asleep',
      'prone',
    ]);
  });

  test('rolls all that is left of a breath at one answer, Experience Rolls included', () => {
    const game = newCampaign();
    const subjects = [...'ABCDEFG'].map((name) => ({ type: 'character', id: game.enter(name) }));
    const answers = [{ kind: 'faces', faces: [6] }, { kind: 'roll-rest' }];
    const effects = effectsOf('2 fire, Alertness halves');
    game.run('creatures.affect', { subjects, effects }, { hands: { player: true }, answers });
    expect(game.log().join()).toMatch(/letter.*Alertness/);
  });
});

test.each([
  ['ghoul L2, on hit: Toughness −1 or paralysed', 'for 1 round'],
  ['ghoul L2, on hit: Toughness −1 or paralysed for good', 'for good'],
  ['oaf L2, on hit: Toughness −1 or paralysed', 'for good'],
])('“%s” paralyses %s', (text, lasts) => {
  const game = newCampaign();
  const { added } = game.run('fight.readFoes', { fightId: game.run('fight.create'), text });
  expect(writeRule(added[0].ability)).toBe(`on hit: Toughness −1 or paralysed ${lasts}`);
});

describe('the log', () => {
  test('heads a condition given by hand with who has it, for as long as its line says', () => {
    const f = duel();
    f.affect([f.ada], 'cursed until dawn');
    expect([f.log().at(-1), ...working(f)]).toEqual(['Ada is cursed until dawn', 'By the GM']);
  });

  test('names the die of each save', () => {
    const f = duel();
    f.affect([f.ada, f.orc], '6 fire, Alertness halves', 6, 1);
    expect(working(f)[0]).toMatch(/^Ada saves, loses 3 · Alertness roll /);
  });

  test('gives no damage below nothing', () => {
    const f = duel({}, { armour: 'heavy' }, { system: 'fightmore' });
    strike(f, f.ada, 1);
    expect(f.log().at(-1)).toBe('Ada hits Orc but does no harm');
    expect(working(f).at(-1)).toMatch(/, so no damage$/);
  });

  test('says why a burnt troll does not mend, and names it once when it does', () => {
    const f = duel(
      {},
      { abilities: 'each round, unless harmed by fire or acid: regains 2 (Mending)' },
    );
    f.affect([f.orc], '5 fire');
    f.nextRound();
    expect(f.log()).toContain('Orc was harmed by fire, so Mending does not work this round');
    f.nextRound();
    expect(f.log()).toContain('Mending: Orc regains 2');
  });
});

test('a forecast lists a charm’s reminder once, for the charmer and the charmed', () => {
  const f = duel({}, { abilities: lines('on hit: charmed') });
  f.affect([f.ada], 'charmed');
  expect(uncountedIn(f.play, f.fight)).toEqual([
    { who: 'Ada and Orc', text: 'charmed: will not harm whoever charmed it' },
  ]);
});

test('a forecast names the spell whose reminder it cannot count', () => {
  const game = newCampaign();
  game.enter('Ada', { ways: { magic: 1 }, spells: 'Far Whisper' });
  const { fightId } = startFight(game, 'oaf');
  const { setting, fight } = new StoredFight(queryContext(game.campaign), fightId);
  expect(uncountedIn(setting, fight)).toEqual([
    { who: 'Ada', text: expect.stringMatching(/^Far Whisper: twenty words/) },
  ]);
});

test('the printed key gives each resident’s saves', () => {
  const game = newCampaign();
  const id = game.run('holding.create', { name: 'Pit', level: 1, stock: false });
  const roomId = game.run('room.add', { holdingId: id, name: 'Den' });
  game.run('room.addResidents', { id: roomId, text: 'oaf level 4, +1 to Toughness' });
  const [group] = game
    .run('map.key', { holdingId: id })
    .rooms.flatMap(({ residents }) => residents);
  expect(group.detail).toMatch(/Saves 5\+, Toughness 4\+$/);
});
