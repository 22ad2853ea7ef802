import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Feed } from '#features/players/feed';
import { SYSTEMS } from '#shared/terms';
import { newCampaign, startFight, tracker } from '../support/campaign';
import { barrow, png } from './drafting';

function skirmish(foes = ['3 orcs 8 hits'], rules = {}) {
  const game = newCampaign();
  game.run('rules.set', { fightId: null, ...rules });
  game.enter('Ada', { gear: 'sword' });
  const fight = startFight(game, ...foes);
  const feed = new Feed();
  const next = (from = feed) => from.next(game.campaign.showing(), () => undefined);
  const foesSeen = () => game.campaign.showing().fight.sides[1].units;
  return { ...game, fight, next, foesSeen };
}

const lurker = ({ fight }, n) => {
  const hidden = fight.members().filter((member) => member.hidden);
  return [hidden[n % hidden.length].id];
};
const KINDS = ['orc', '2 orcs', '3 imps spear', 'ogre level 4 bow'];
const ambush = (n) => `${KINDS[n % KINDS.length]} hidden`;

const SECRETS = {
  added: (g, n) => g.run('fight.addFoes', { fightId: g.fight.fightId, text: ambush(n) }),
  'added on a new side': (g, n) =>
    g.run('fight.addFoes', {
      fightId: g.fight.fightId,
      text: ambush(n),
      side: { name: `Lurkers ${n}`, allied: n % 3 === 0 },
    }),
  harmed: (g, n) => g.fight.send('adjust', { ids: lurker(g, n), hits: n % 3 }),
  'given cover': (g, n) => g.fight.send('adjust', { ids: lurker(g, n), cover: n % 4 }),
};

test('nothing done to hidden foes alters what the players’ window receives', () => {
  const property = fc.property(
    fc.constantFrom(...SYSTEMS),
    fc.boolean(),
    fc.nat(3),
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(SECRETS)), fc.nat(99)), { minLength: 2 }),
    (system, exactHits, phases, changes) => {
      const g = skirmish(['3 orcs 8 hits', '2 poachers bow'], { system });
      g.run('screen.set', { exactHits });
      for (let i = 0; i < phases; i++) g.run('fight.endPhase', { fightId: g.fight.fightId });
      const first = g.next();
      expect(first.kind).toBe('fight');
      for (const [name, n] of [['added', phases], ...changes]) {
        SECRETS[name](g, n);
        expect(g.next(new Feed()), name).toEqual(first);
        expect(g.next(), name).toBeNull();
      }
      g.campaign.close();
    },
  );
  fc.assert(property, { seed: 4, numRuns: 40, endOnFailure: true });
});

test.each(['orc 8 hits', '2 orcs 8 hits'])(
  'hidden foes who came first leave no gap in the numbering of “%s”',
  (text) => {
    expect(skirmish(['2 orcs hidden', text]).next()).toEqual(skirmish([text]).next());
  },
);

describe('the players see', () => {
  test('the round, the phase, their own Hits and whose turn it is', () => {
    expect(skirmish().next().fight).toMatchObject({
      round: 1,
      phase: 'melee',
      sides: [
        { friendly: true, units: [{ name: 'Ada', state: '8 of 8 Hits', acting: true }] },
        { friendly: false, units: [{ name: '3 Orcs', state: '3 unhurt', health: null }] },
      ],
    });
  });

  test.each([
    [8, 'Unhurt'],
    [5, 'Hurt'],
    [4, 'Badly hurt'],
    [1, 'Badly hurt'],
    [0, 'Down'],
  ])('a foe with %i of 8 Hits as “%s”', (hits, state) => {
    const g = skirmish(['orc 8 hits', 'imp']);
    g.fight.adjust('Orc', { hits });
    expect(g.foesSeen()[0]).toMatchObject({ name: 'Orc', state, health: null, out: hits === 0 });
  });

  test('no change when a foe loses Hits but the word for it stays', () => {
    const g = skirmish();
    g.fight.adjust('Orc #1', { hits: 7 });
    expect(g.next().fight.sides[1].units[0].state).toBe('2 unhurt, 1 hurt');
    g.fight.adjust('Orc #1', { hits: 6 });
    expect(g.next()).toBeNull();
  });

  test('foes’ Hits as numbers once the GM says so', () => {
    const g = skirmish(['orc 8 hits']);
    g.fight.adjust('Orc', { hits: 6 });
    g.run('screen.set', { exactHits: true });
    expect(g.foesSeen()).toMatchObject([{ state: '6 of 8 Hits', health: 0.75 }]);
  });

  test('a hidden foe once it shows itself', () => {
    const g = skirmish(['orc', 'imp hidden']);
    expect(g.foesSeen()).toMatchObject([{ name: 'Orc' }]);
    g.fight.adjust('Imp', { hidden: false });
    expect(g.foesSeen()).toMatchObject([{ name: 'Orc' }, { name: 'Imp' }]);
  });

  test('nothing while the screen is blanked, whatever happens', () => {
    const g = skirmish();
    g.run('screen.set', { blank: true });
    expect(g.next()).toEqual({ kind: 'blank' });
    g.fight.adjust('Ada', { hits: 1 });
    expect(g.next()).toBeNull();
    g.run('screen.set', { blank: false });
    expect(g.next().kind).toBe('fight');
  });

  test('the map, then a fight only once it begins, then the map again', () => {
    const g = barrow();
    g.enter('Ada');
    g.run('room.addResidents', { id: g.hall, text: 'orc' });
    const kinds = [];
    const look = () => kinds.push(g.campaign.showing().kind);
    look();
    g.reveal(0, 0);
    const fight = tracker(g, g.run('fight.fromRoom', { roomId: g.hall, begin: false }));
    look();
    fight.send('begin');
    look();
    fight.send('end');
    look();
    expect(kinds).toEqual(['party', 'map', 'fight', 'map']);
  });

  test('what the GM is told that they see', () => {
    const g = barrow();
    const status = (settings = {}) => {
      g.run('screen.set', settings);
      return g.run('screen.status');
    };
    expect(status()).toBe('The players see the party.');
    g.reveal(0, 0);
    expect(status()).toMatch(/see what is revealed of/);
    g.send('explore.reveal', { squares: g.send('map.view').revealed, shown: false });
    expect(status({ show: 'map' })).toMatch(/the party, until some of a Holding is revealed/);
    expect(status({ show: 'fight' })).toMatch(/the party, until a fight begins/);
    expect(status({ show: 'handout' })).toMatch(/the party, until you pick a handout/);
    g.run('handout.add', { name: 'The forged letter', bytes: png([7]) });
    const handoutId = g.rows('handouts')[0].id;
    expect(status({ handoutId })).toBe('The players see the handout.');
    expect(status({ blank: true })).toMatch(/blanked/);
  });

  test('a handout without its name, until it is deleted', () => {
    const { run, campaign } = newCampaign();
    const next = () => new Feed().next(campaign.showing(), (hash) => campaign.picture(hash).bytes);
    run('handout.add', { name: 'The forged letter', bytes: png([7]) });
    const [{ id }] = run('screen.settings').handouts;
    run('screen.set', { show: 'handout', handoutId: id });
    expect([...next().picture.bytes]).toEqual([...png([7])]);
    expect(JSON.stringify(next())).not.toContain('forged');
    run('handout.remove', { id });
    expect(next()).toMatchObject({ kind: 'party', picture: null });
  });
});
