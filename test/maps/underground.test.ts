import { describe, expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { mapForPlayers } from '#features/players/map';
import { lines } from '#resources/conditions';
import { hasCondition } from '#rules/abilities/conditions';
import { readFoes } from '#rules/combat/foe-text';
import { samplingDice } from '#rules/dice/sampling';
import { Expedition } from '#rules/forecast/holding/expedition';
import { forecastHolding, undertake } from '#rules/forecast/holding/forecast';
import { unwatched } from '#rules/outcomes';
import { DAY } from '#shared/clock';
import { DARKNESS } from '#shared/supply-terms';
import { threeRooms } from './parties';

const conduct = { everyRoom: false, turnsBackBelow: 0, resolve: 'never', usesItems: false };
const HERO = { maxHits: 500 };
const FRAIL = 'mite level 1, 1 hit';

const scenarioOf = ({ campaign, holdingId }) =>
  prepareJob(campaign, 'forecast.holding', { holdingId, conduct }).task.given;

function party(gear = 'sword', rules = {}) {
  const g = threeRooms({ Ada: { ...HERO, gear }, Bo: HERO, Cy: HERO });
  g.run('rules.set', { wanderingChance: 0, ...rules });
  return { ...g, house: (id, text) => g.run('room.addResidents', { id, text }) };
}

/** How each fight of one expedition stood as it began. */
function fightsOf(g) {
  const plan = undertake(scenarioOf(g));
  const fights = [];
  function fightOut(play, fight) {
    const all = [...fight.combatants.values()].map(({ creature }) => creature);
    const blinded = all.filter((one) => hasCondition(one, DARKNESS)).length;
    fights.push({ frontage: fight.frontage, blinded, lastRank: all.at(-1).rank });
    return plan.fightOut(play, fight);
  }
  new Expedition(unwatched(plan.setting, samplingDice('one')), { ...plan, fightOut }).run();
  return fights;
}

describe('a Holding’s forecast', () => {
  const frontages = (g) => fightsOf(g).map(({ frontage }) => frontage);
  const blinded = (g) => fightsOf(g).map(({ blinded }) => blinded);

  test.each([
    [true, [3, null]],
    [false, [null, null]],
  ])('limits what a trap brings into a passage, if the switch is %s', (passageFrontage, wanted) => {
    const g = party('sword', { passageFrontage });
    g.put('trap', 4.5, 1.5, { abilities: lines('summons 1 goblin', 'when sprung') });
    g.house(g.crypt, FRAIL);
    expect(frontages(g)).toEqual(wanted);
  });

  test('meets the next room’s residents in the passage where the party stands', () => {
    const g = party();
    g.door(6, 1, 'locked');
    for (const room of [g.crypt, g.vault]) g.house(room, FRAIL);
    g.walk(g.crypt);
    expect(frontages(g)).toEqual([3, null]);
  });

  test('meets wanderers in the passage while it works at a door, in the rank that their line says', () => {
    const g = party('sword', { wanderingChance: 6, wanderingTurns: 1 });
    g.door(6, 1, 'locked');
    g.run('holding.update', { id: g.holdingId, wanderers: `1 ${FRAIL}, rear` });
    const fights = fightsOf(g);
    expect(fights.filter(({ frontage }) => frontage === 3)).toMatchObject([{ lastRank: 'rear' }]);
    expect(fights.length).toBeGreaterThan(1);
  });

  test('blinds the party once its light is spent, except where the foes keep lights', () => {
    const g = party('1 torch');
    g.run('clock.pass', { minutes: 45 });
    for (const room of [g.crypt, g.vault]) g.house(room, `${FRAIL}, sees in the dark`);
    expect(blinded(g)).toEqual([0, 3]);
    expect([...forecastHolding(scenarioOf(g), 1)][0].assumptions.join()).toMatch(
      /Its light lasts 15 minutes/,
    );
    g.house(g.vault, 'bandit');
    expect(blinded(g)).toEqual([0, 0]);
  });

  test('counts every torch and flask, and nothing for a party that lists none', () => {
    expect(scenarioOf(party('2 torches, lantern, 2 flasks of oil')).light.minutes).toBe(600);
    expect(scenarioOf(party()).light).toBeNull();
    expect(scenarioOf(party('1 torch', { supplies: false })).light).toBeNull();
  });
});

describe('a line of foes', () => {
  test.each([
    ['4 goblins bow rear', 'Goblin', 'rear'],
    ['4 goblins in the rear, immune to fire', 'Goblin', 'rear'],
    ['priest, flies, rear rank', 'Priest', 'rear'],
    ['goblin rear guard', 'Goblin rear guard', 'front'],
  ])('“%s” brings a %s to the %s', (line, name, rank) => {
    expect(readFoes(line, [], 1)).toMatchObject({ block: { name }, rank });
  });

  test('puts residents in the rear, and so are those who replace them', () => {
    const g = party();
    g.house(g.crypt, 'archer bow rear');
    g.run('explore.leave', { holdingId: g.holdingId });
    g.campaign.db.run('UPDATE monsters SET dead = 1');
    g.run('clock.pass', { minutes: 8 * DAY });
    g.run('holding.restock', { id: g.holdingId });
    expect(g.rows('monsters').map(({ rank }) => rank)).toEqual(['rear', 'rear']);
  });
});

test('the players’ map shows a spent trap and an opened door, but no lock that they never tried', () => {
  const g = party();
  g.put('trap', 1.5, 0.5, { known: true, spent: 'disarmed' });
  const id = g.door(3, 1, 'locked');
  const marks = () =>
    mapForPlayers(g.campaign.db, g.holdingId, false).map.drawing.marks.filter(
      ({ opened, spent }) => opened || spent,
    );
  g.run('map.updateFeature', { id, opened: true });
  expect(marks()).toMatchObject([{ kind: 'trap', spent: 'disarmed' }]);
  g.run('map.updateFeature', { id, known: true });
  expect(marks().at(-1)).toMatchObject({ door: 'locked', opened: true });
});
