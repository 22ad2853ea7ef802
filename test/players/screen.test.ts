import { afterEach, describe, expect, test, vi } from 'vitest';
import { CueSheet } from '#features/players/cue-sheet';
import { lines } from '#resources/conditions';
import { displayForPlayers } from '../../main/shell/displays';
import { barrow, png } from '../maps/drafting';
import { newCampaign, startFight, tracker } from '../support/campaign';
import { effectsOf } from '../support/effects';
import { openCopy } from '../support/safety';

const said = (phrase) =>
  phrase.map((part) => part.plain ?? part.strong ?? `[${part.die}]`).join(' ');
function lastRoll({ campaign }) {
  const roll = campaign.showing().fight.lastRoll;
  return roll && [said(roll.told), said(roll.dice)];
}

function inTheHall() {
  const g = barrow();
  const wren = g.enter('Wren', { gear: 'sword' });
  g.send('explore.moveParty', { to: { x: 1, y: 1 } });
  const fight = () => {
    g.run('room.addResidents', { id: g.hall, text: 'orc 30 hits' });
    return tracker(g, g.run('fight.fromRoom', { roomId: g.hall, begin: true }));
  };
  return { ...g, wren, fight, showing: (cues) => g.campaign.showing(cues) };
}

const bringHome = ({ run }, characterIds, name = 'Cellar') =>
  run('plunder.bring', {
    troveIds: [],
    paper: { name, level: 1, value: 120 },
    characterIds,
    split: false,
  });

describe('the screen follows play', () => {
  test('from the map to a fight on that map, and to the party and its deeds once it has left', () => {
    const g = inTheHall();
    const { map, camera } = g.showing();
    expect(g.showing()).toMatchObject({ kind: 'map', place: 'Barrow', date: 'Day 1' });
    const fight = g.fight();
    expect(g.showing()).toMatchObject({ kind: 'fight', map, camera });
    fight.send('end');
    g.send('explore.leave');
    bringHome(g, [g.wren]);
    expect(g.showing()).toMatchObject({ kind: 'party', party: [{ name: 'Wren' }] });
    expect(g.showing().deeds.at(-1)).toBe('The Trove of Cellar is safe: 120 thalers.');
    g.run('screen.set', { show: 'map' });
    expect(g.showing()).toMatchObject({ kind: 'map', map: { party: null } });
  });

  test('and not where the GM is looking', () => {
    const g = inTheHall();
    g.fight();
    const before = g.showing();
    for (const view of ['holdings', 'journal', 'combat']) {
      g.run('campaign.setPosition', { ...g.run('campaign.position'), view, fightId: null });
      expect(g.showing()).toEqual(before);
    }
  });

  test('but not to an ambush, until a foe has been seen', () => {
    const g = newCampaign();
    g.enter('Wren');
    const before = g.campaign.showing();
    const fight = startFight(g, 'imp hidden');
    expect(g.campaign.showing()).toEqual(before);
    fight.adjust('Imp', { hidden: false });
    expect(g.campaign.showing().kind).toBe('fight');
    fight.adjust('Imp', { hidden: true });
    expect(g.campaign.showing().kind).toBe('fight');
  });

  test('past a fight that was left unfinished, unless that is pinned', () => {
    const g = inTheHall();
    g.fight();
    g.campaign.db.run('UPDATE campaign SET minute = minute + 10');
    expect(g.showing().kind).toBe('map');
    g.run('screen.set', { show: 'fight' });
    expect(g.showing().kind).toBe('fight');
  });
});

describe('a card', () => {
  test.each([
    [1, 'Trove 1+', { tier: 2, levelsOff: 3 }],
    [3, 'Accomplishment', { tier: 2, levelsOff: 1 }],
    [5, 'Trove 5+', { tier: 3, levelsOff: 2 }],
    [12, 'At the summit', null],
  ])('at level %i says how far the next level and Tier are', (steel, brief, nextTier) => {
    const g = newCampaign();
    g.enter('Wren', { ways: { steel } });
    expect(g.campaign.showing().party).toMatchObject([{ level: steel, next: { brief }, nextTier }]);
  });

  test('has Hits, conditions and wounds, and the heading has the light', () => {
    const g = newCampaign();
    const wounds = [{ name: 'lame', days: null }];
    const id = g.enter('Wren', { hits: 3, gear: '2 torches', wounds });
    const effects = effectsOf('poisoned for 1 day');
    g.run('creatures.affect', { subjects: [{ type: 'character', id }], effects });
    g.run('explore.lightTorch');
    expect(g.campaign.showing()).toMatchObject({
      light: 'torch 60 min',
      party: [{ hits: 3, maxHits: 8, troubles: ['Poisoned', 'Lame'] }],
    });
  });
});

describe('a fight', () => {
  function duel(ring = '', foe = '') {
    const g = newCampaign();
    g.run('rules.set', { fightId: null, system: '5mail' });
    const id = g.enter('Wren', { gear: 'sword, ring, %%charm%%' });
    const [, worn, charm] = g.sheetOf(id).gear;
    const fightId = g.run('fight.create');
    g.run('fight.addFoes', { fightId, text: '2 orcs 30 hits' });
    const [group] = g.rows('monsterGroups');
    const block = { ...JSON.parse(group.block), knownAs: 'Brute', abilities: lines(foe) };
    g.run('monsters.updateBlock', { groupId: group.id, block });
    for (const gear of ring ? [worn, charm] : [])
      g.run('gear.update', {
        id: gear.id,
        abilities: lines(gear === worn ? ring.replace(/.+/g, '%%$&%%') : ring),
      });
    g.run('fight.begin', { fightId });
    return { ...g, fight: tracker(g, fightId) };
  }

  test('says who is still to act, and the last roll as dice', () => {
    const g = duel();
    expect(g.campaign.showing().fight).toMatchObject({
      toAct: ['Wren', '2 Brutes'],
      lastRoll: null,
    });
    g.fight.act('Wren', 4, 5, 1);
    expect(lastRoll(g)).toEqual(['Wren hits Brute for 5', '[4] + 3 = 7 to hit']);
    expect(g.campaign.showing().fight.toAct).toEqual(['2 Brutes']);
    g.run('history.undo');
    expect(lastRoll(g)).toBeNull();
  });

  test('keeps the foes’ blows that landed beside their last, within the round', () => {
    const g = duel();
    const flurry = () => g.campaign.showing().fight.flurry.map(said);
    g.fight.act('Wren', 4, 5, 1);
    g.fight.act('Orc #1', 6, 2);
    expect(flurry()).toEqual([]);
    g.fight.act('Orc #2', 1);
    expect([flurry(), lastRoll(g)[0]]).toEqual([['Brute hits Wren for 2'], 'Brute misses Wren']);
    while (g.campaign.showing().fight.round === 1)
      g.run('fight.endPhase', { fightId: g.fight.fightId });
    g.fight.act('Orc #2', 1);
    expect(flurry()).toEqual([]);
  });

  test('has a figure for each foe, in an order that does not tell which was hurt', () => {
    const g = duel();
    g.fight.adjust('Orc #1', { hits: 3 });
    expect(g.campaign.showing().fight.sides[1].units[0].figures).toEqual(['unhurt', 'badly hurt']);
  });

  test('shows no hidden ability and no reminder, in the last roll or through a condition', () => {
    const play = (...secrets) => {
      const g = duel(...secrets);
      g.fight.act('Wren', 4, 5, 1);
      const { fight, party } = g.campaign.showing();
      return { g, seen: { fight, party } };
    };
    const cursed = play(
      `+1 to attack (Keen)
       +1 damage
       at the start of a fight: cursed for 1 day
       on a hit: the ring whispers`,
      '%%half from melee%%\n%%+1 to be hit%%\nwhen hit: it calls for its master',
    );
    const plain = play();
    expect(cursed.g.rows('conditions').map(({ name }) => name)).toEqual(['%%cursed%%']);
    expect(cursed.g.log()).not.toContain('Wren hits Orc #1 for 5');
    expect(cursed.g.log().join()).toContain('the ring whispers');
    expect(cursed.seen).toEqual(plain.seen);
  });

  test('shows the dice of a known ability, and never those of a hidden one', () => {
    const rolled = (line) => {
      const g = newCampaign();
      const characterId = g.enter('Wren');
      g.run('character.update', { characterId, abilities: lines(line) });
      startFight(g, 'orc 30 hits');
      expect(g.log().join()).toContain('Flare');
      return lastRoll(g);
    };
    const flare = 'at the start of a fight: 2d6 fire to all enemies (Flare)';
    expect(rolled(flare)).toEqual([
      'Wren uses Flare on Orc',
      expect.stringMatching(/^\[\d] \[\d] for \d+$/),
    ]);
    expect(rolled(`%%${flare}%%`)).toBeNull();
  });

  test('drops the last roll of a foe who has gone into hiding', () => {
    const g = duel();
    g.fight.act('Wren', 4, 5, 1);
    g.fight.adjust('Orc #1', { hidden: true });
    expect(lastRoll(g)).toBeNull();
  });
});

describe('a moment', () => {
  afterEach(() => vi.useRealTimers());

  function watched() {
    vi.useFakeTimers();
    const g = newCampaign();
    const wren = g.enter('Wren %%the spy%%');
    const cues = new CueSheet(g.campaign, () => {});
    const now = () => {
      const { moment } = cues.showing();
      return moment && [moment.caption, moment.headline, moment.detail];
    };
    expect(now()).toBeNull();
    return { ...g, wren, now };
  }

  test('is given to a Trove and then to a level, each in its turn', () => {
    const g = watched();
    bringHome(g, [g.wren], 'Cellar %%of the Duke%%');
    g.withDice('level.take', { characterId: g.wren, way: 'steel' }, [6, 6]);
    expect(g.now()).toEqual(['The Trove of Cellar is home', '120 thalers', 'A level for Wren']);
    vi.runOnlyPendingTimers();
    expect(g.now()).toEqual(['Level 2', 'Wren', expect.stringMatching(/with 16 Hits$/)]);
    vi.runOnlyPendingTimers();
    expect(g.now()).toBeNull();
  });

  test('is given to a critical wound, and is taken back by undo', () => {
    const g = watched();
    const subjects = [{ type: 'character', id: g.wren }];
    g.withDice('creatures.affect', { subjects, effects: effectsOf('9') }, 2, 1);
    expect(g.now()).toEqual(['A critical wound', 'Wren', expect.stringMatching(/\w/)]);
    g.run('history.undo');
    expect(g.now()).toBeNull();
  });

  test('is given to a death at once, though wounds are waiting', () => {
    const g = watched();
    const harm = (id, line, ...dice) =>
      g.withDice(
        'creatures.affect',
        { subjects: [{ type: 'character', id }], effects: effectsOf(line) },
        ...dice,
      );
    harm(g.wren, '9', 2, 1);
    expect(g.now()?.[0]).toBe('A critical wound');
    harm(g.enter('Pell'), '40', 6);
    expect(g.now()).toEqual(['Fallen', 'Pell', 'is dead']);
  });

  test('is not kept for later while the screen is blank', () => {
    const g = watched();
    g.run('screen.set', { blank: true });
    bringHome(g, [g.wren]);
    g.now();
    g.run('screen.set', { blank: false });
    expect(g.now()).toBeNull();
  });
});

describe('the map', () => {
  test('stays where it was locked or framed, however much more is seen', () => {
    const g = inTheHall();
    const { focus } = g.showing().camera;
    g.run('screen.lock', { locked: true });
    g.reveal(7, 1);
    expect(g.showing().camera.focus).toEqual(focus);
    const box = { x: 5, y: 0, width: 4, height: 3 };
    g.send('screen.frame', { box });
    expect(g.showing().camera.focus).toEqual(box);
    g.run('screen.lock', { locked: false });
    expect(g.showing().camera.focus).toMatchObject({ x: 0, width: 9 });
  });

  test('is to scale only with a diagonal that a screen could have', () => {
    const g = inTheHall();
    expect(g.refused('screen.setMap', { toScale: true }).sentence).toMatch(/diagonal first/);
    expect(g.refused('screen.setMap', { inches: 4 }).sentence).toMatch(/from 10 to 200 inches/);
    g.run('screen.setMap', { inches: 43, toScale: true, turns: 1 });
    expect(g.showing().camera).toMatchObject({ inches: 43, turns: 1 });
    g.run('screen.setMap', { inches: null });
    expect(g.run('screen.settings').toScale).toBe(false);
  });

  test('takes no ping and no frame from another Holding', () => {
    const g = inTheHall();
    const holdingId = g.run('holding.create', { name: 'Below', level: 1, stock: false });
    const pinged = (id) =>
      g.showing({ since: null, ping: { holdingId: id, x: 1, y: 2 } }).camera.ping;
    expect([pinged(g.holdingId), pinged(holdingId)]).toEqual([{ x: 1, y: 2 }, null]);
    g.refused('screen.frame', { holdingId, box: { x: 0, y: 0, width: 4, height: 3 } });
  });
});

test('a handout has been seen however it came onto the screen, until the GM says otherwise', () => {
  const { run, rows } = newCampaign();
  for (const n of [1, 2]) run('handout.add', { name: `Letter ${n}`, bytes: png([n]) });
  const nights = () => rows('handouts').map(({ shownNight }) => shownNight);
  run('handout.show', { id: 1 });
  expect(nights()).toEqual([1, null]);
  run('screen.set', { handoutId: 2 });
  run('handout.update', { id: 1, seen: false });
  run('handout.update', { id: 2, name: 'The will' });
  expect(nights()).toEqual([null, 1]);
});

test('undo takes down a handout that was shown by mistake, and it stays down', () => {
  const g = inTheHall();
  g.fight();
  g.run('handout.add', { name: 'Letter', bytes: png([1]) });
  g.run('handout.show', { id: 1 });
  expect(g.showing().kind).toBe('handout');
  g.run('history.undo');
  for (const blank of [true, false]) g.run('screen.set', { blank });
  expect(g.showing().kind).toBe('fight');
});

test('a campaign of format 1 still shows the handout that it was showing', () => {
  expect(openCopy('format-1.trove').campaign.showing().kind).toBe('handout');
});

test('the screen opens on its own display, by id or else by name, and never by choice on the GM’s', () => {
  const [laptop, monitor, television] = ['Built-in', 'Desk', 'TV'].map((label, id) => ({
    id,
    label,
  }));
  const all = [laptop, monitor, television];
  expect(displayForPlayers(all, laptop, null)).toBe(monitor);
  expect(displayForPlayers(all, laptop, { id: 2, label: '' })).toBe(television);
  expect(displayForPlayers(all, laptop, { id: 9, label: 'TV' })).toBe(television);
  expect(displayForPlayers([laptop], laptop, laptop)).toBeUndefined();
});
