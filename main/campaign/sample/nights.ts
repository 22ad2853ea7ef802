// The three game nights that the sample has behind it.

import { campaignRow } from '#records/campaign';
import { roomRows } from '#records/holdings';
import { StoredFight } from '#records/stored-fight';
import { lines } from '#resources/conditions';
import { BELFRY } from '#resources/eel-weir/belfry';
import { HULK } from '#resources/eel-weir/hulk';
import { TIDE_TABLE } from '#resources/eel-weir/library';
import { type Adventurer, HADWIN, OTTILIE, PELL, TANSY } from '#resources/eel-weir/party';
import { HOME } from '#resources/eel-weir/region';
import { effectsIn } from '#rules/abilities/aims';
import { queue } from '#rules/combat/order';
import { verdictOf } from '#rules/combat/rounds';
import { DAY, HOUR } from '#shared/clock';
import { heartOf } from '#shared/map/shapes';
import type { Stat } from '#shared/terms';
import { queryContext } from '../dispatch';
import type { Gm } from './gm';
import { hearRumours, setPlansGoing } from './marches';

type Founders = [hadwin: number, ottilie: number, pell: number];

function join(gm: Gm, { sheet, details }: Adventurer): number {
  const characterId = gm.run('character.enter', sheet);
  gm.run('character.update', { characterId, ...details });
  return characterId;
}

const attempt = (gm: Gm, characterId: number, task: string, stat: Stat) =>
  gm.run('task.roll', { characterId, task, stat, difficulty: 0, approach: 0, equipment: 0 });

function waitUntil(gm: Gm, hour: number): void {
  const { minute } = campaignRow.get(gm.db, 1);
  gm.run('clock.pass', { minutes: (hour * HOUR - (minute % DAY) + DAY) % DAY });
}

function passDays(gm: Gm, days: number, pell: number): void {
  const work = [{ characterId: pell, task: 'Lockpicking', stat: 'craft' as const }];
  gm.run('clock.days', { days, spent: 'downtime', where: 'Eel Weir', work, upkeep: 2 });
}

const placeNamed = (gm: Gm, name: string) => ({ placeId: gm.idOf('places', name) });

const goHome = (gm: Gm) => gm.run('travel.place', { to: placeNamed(gm, HOME) });

function enter(gm: Gm, room: string): void {
  const { holdingId, shape } = roomRows.get(gm.db, gm.idOf('rooms', room));
  if (shape) gm.run('explore.moveParty', { holdingId, to: heartOf(shape) });
  // Their GM waived whatever traps they met.
  gm.run('explore.goOn', { holdingId });
}

/** Everybody does what the tracker suggests. */
function fightIn(gm: Gm, room: string, dice = room): void {
  enter(gm, room);
  gm.takeDice(dice);
  const fightId = gm.run('fight.fromRoom', { roomId: gm.idOf('rooms', room) });
  for (;;) {
    const { setting, fight } = new StoredFight(queryContext(gm.campaign), fightId);
    if (verdictOf(setting, fight)) break;
    const [actor] = queue(setting, fight);
    if (actor) gm.run('fight.actGroup', { fightId, id: actor.id });
    else gm.run('fight.endPhase', { fightId });
  }
  gm.run('fight.end', { fightId });
}

function theCellar(gm: Gm, party: Founders): void {
  const [hadwin, ottilie, pell] = party;
  goHome(gm);
  attempt(gm, pell, 'Sneaking', 'craft');
  attempt(gm, hadwin, 'Forcing doors', 'physique');
  attempt(gm, ottilie, 'Old tongues', 'craft');
  const paper = { name: 'The Eel-Catcher’s Cellar', level: 1, value: 110 };
  gm.run('plunder.bring', { troveIds: [], paper, characterIds: party, split: true });
  for (const characterId of party)
    gm.run('thalers.record', { characterId, thalers: 4, to: 'spent', reason: 'The Baron’s tenth' });

  gm.run('level.take', { characterId: hadwin, way: 'steel' });
  gm.run('level.take', { characterId: ottilie, way: 'magic' });
  gm.run('spell.learn', { characterId: ottilie, name: 'Salt and Linen' });
  gm.run('level.take', { characterId: pell, way: 'arts' });
  for (const task of ['Lockpicking', 'Lockpicking', 'Lockpicking', 'Missile', 'Missile'])
    gm.run('task.placeLetter', { characterId: pell, task });
  hearRumours(gm, 1);
  passDays(gm, 8, pell);
}

function theHulk(gm: Gm, party: Founders): void {
  const [hadwin, ottilie, pell] = party;
  waitUntil(gm, 13);
  enter(gm, 'Broken bow');
  attempt(gm, pell, 'Sneaking', 'craft');
  // With these dice the party wins, and Hadwin’s ribs still hurt on night 4.
  fightIn(gm, 'Main hold', 'Main hold 40');
  gm.takeDice('the strongbox');
  enter(gm, 'Galley');
  enter(gm, 'Great cabin');
  attempt(gm, pell, 'Lockpicking', 'craft');
  gm.run('gear.add', {
    characterId: pell,
    text: 'Toll Baron’s signet: a gate, shut. Any tollman obeys what it seals.',
    source: 'Found in the smugglers’ strongbox',
  });
  const signet = gm.idOf('gear', 'Toll Baron’s signet');
  gm.run('gear.give', { id: signet, toId: ottilie, reason: 'safer in a nun’s sleeve' });
  gm.run('gear.lose', { id: gm.idOf('gear', 'Pewter urn'), reason: 'Given to the ebb' });
  const ashes = gm.idOf('accomplishments', 'Carry the ferryman’s ashes to the sea');
  gm.run('accomplishment.setFulfilled', { characterId: hadwin, id: ashes, fulfilled: true });

  waitUntil(gm, 18);
  goHome(gm);
  const troveIds = [gm.idOf('troves', HULK.name)];
  gm.run('plunder.bring', { troveIds, paper: null, characterIds: party, split: true });
  gm.run('gear.give', { id: gm.idOf('gear', 'Ebb lantern'), toId: pell, reason: 'she goes first' });
  gm.run('level.take', { characterId: hadwin, way: 'steel' });
  gm.run('level.take', { characterId: ottilie, way: 'magic' });
  gm.run('level.take', { characterId: pell, way: 'steel' });
  hearRumours(gm, 2);
  passDays(gm, 8, pell);
}

function theTideStair(gm: Gm, [hadwin, ottilie, pell]: Founders): void {
  const tansy = join(gm, TANSY);
  gm.run('thalers.record', {
    characterId: hadwin,
    thalers: 30,
    to: 'party',
    reason: 'Common fund',
  });
  gm.run('gear.add', {
    characterId: null,
    text: 'punt: carries five, or four and a clapper',
    source: 'Gammer Quill',
    price: 25,
  });
  setPlansGoing(gm);
  const rent = { reason: 'Rent of the loft', thalers: 2, income: false, everyDays: 30 };
  gm.run('recurring.save', { ...rent, characterId: null });
  gm.run('market.buy', {
    ...placeNamed(gm, HOME),
    itemId: gm.idOf('tableRows', 'Crowbar'),
    to: hadwin,
  });
  gm.run('travel.setMeans', { boat: true });
  waitUntil(gm, 6);
  gm.aside('the punt', () => gm.run('travel.go', { to: placeNamed(gm, BELFRY.place) }));
  gm.run('table.roll', { id: gm.idOf('randomTables', TIDE_TABLE.name) });
  enter(gm, 'Tide stair');
  enter(gm, 'Refectory');
  gm.run('explore.turn', { holdingId: gm.idOf('holdings', BELFRY.name) });
  attempt(gm, ottilie, 'Searching', 'craft');
  fightIn(gm, 'Flooded cloister');
  gm.takeDice('the rising tide');
  waitUntil(gm, 11);
  attempt(gm, tansy, 'Swimming', 'physique');
  gm.run('creatures.affect', {
    subjects: [{ type: 'character', id: tansy }],
    effects: effectsIn(lines('soaked (−1 to Physique) until dawn', 'as an action')),
    name: 'The tide',
  });
  enter(gm, 'Ringers’ loft');
  gm.run('clock.shortRest', {});
  // It is a starter spell, so it comes after the last fight, which an edit to it would change.
  gm.run('spell.learn', { characterId: ottilie, name: 'Ember Lance' });
  waitUntil(gm, 20.5);
  attempt(gm, pell, 'Listening', 'craft');
}

export function playThreeNights(gm: Gm): void {
  const party: Founders = [join(gm, HADWIN), join(gm, OTTILIE), join(gm, PELL)];
  for (const play of [theCellar, theHulk, theTideStair]) {
    gm.takeDice(`night ${gm.run('night.start', {})}`);
    play(gm, party);
    gm.run('night.end', {});
  }
}
