import { expect } from 'vitest';
import { lines } from '#resources/conditions';
import { byHand } from '#rules/abilities/effects';
import { nameOf } from '#rules/abilities/powers';
import { affect } from '#rules/characters/effects';
import { supposedMonster } from '#rules/characters/monsters';
import { spellFrom } from '#rules/characters/spells';
import { aim, declare } from '#rules/combat/declare';
import { characterProfile, freshState, monsterProfile } from '#rules/combat/enlist';
import { atOnce } from '#rules/combat/harm';
import { describeObstacle, queue } from '#rules/combat/order';
import { updateTurns } from '#rules/combat/phase-end';
import { beginFight, endPhase, verdictOf } from '#rules/combat/rounds';
import { pass, takeTurn } from '#rules/combat/turn';
import { PLAIN_MONSTER } from '#shared/blanks';
import { hero, numbered } from './characters';
import { plain, playWith } from './dice';
import { effectsOf } from './effects';

export const SYSTEMS = ['5mail', 'fightmore'];

function monsters(play, firstId, { count = 1, hits = 20, name = 'Orc', rank = 'front', ...stats }) {
  const block = { ...PLAIN_MONSTER, name, plural: `${name}s`, level: 1, ...stats };
  if (typeof block.abilities === 'string') block.abilities = lines(block.abilities);
  return Array.from({ length: count }, (_, i) => {
    const monster = {
      ...supposedMonster(block, firstId + i, hits),
      name: count > 1 ? `${name} #${i + 1}` : name,
      groupId: firstId,
      rank,
      mana: block.spells.length,
      spells: numbered(block.spells.map(spellFrom)),
    };
    return monsterProfile(play, monster, block);
  });
}

/**
 * Sets up and begins a fight. `party` holds `hero` details and `foes` stat blocks; either may
 * carry `state`, such as range or cover. Everyone has 20 Hits, FC 0 and no armour by default,
 * and nothing earns experience without a `scene`. A step takes the faces that its dice show,
 * and fails the test unless exactly those are thrown.
 */
export function setUp({ party = [{}], foes = [{}], rules = {}, scene = null, ...more } = {}) {
  const play = playWith([], rules, { scene, ...more.play });
  const sides = ['Party', 'Foes'].map((name, camp) => ({
    id: camp + 1,
    name,
    camp,
    moraleChecks: 0,
    fromBehind: name === more.fromBehind,
  }));
  const fight = {
    round: 0,
    phase: 'melee',
    meleeStep: 'open',
    lastHarmRound: 0,
    frontage: more.frontage ?? null,
    sides,
    combatants: new Map(),
  };

  function enlist(profile, side, state) {
    const id = fight.combatants.size + 1;
    const c = { ...profile, id, side, state: { ...freshState(profile), ...state } };
    fight.combatants.set(id, c);
    return c;
  }
  const addHero = ({ state, ...details }) => {
    const character = hero({ id: fight.combatants.size + 1, gear: 'sword', ...details });
    return enlist(characterProfile(play, character), sides[0], state);
  };
  const addFoes = ({ state, allied, ...block }) =>
    monsters(play, fight.combatants.size + 1, block).map((profile) =>
      enlist(profile, sides[allied ? 0 : 1], state),
    );

  function step(faces, change) {
    play.dice.faces = [...faces];
    play.dice.asked = [];
    const result = change();
    updateTurns(play, fight);
    expect(play.dice.faces, 'faces left unthrown').toEqual([]);
    return result;
  }

  const first = more.foesFirst ? foes.flatMap(addFoes) : null;
  const f = {
    play,
    fight,
    party: party.map(addHero),
    foes: first ?? foes.flatMap(addFoes),
    addHero,
    addFoes,
    step,
    act: (c, ...faces) => step(faces, () => takeTurn(play, fight, c)),
    report: (c, dealt, taken = null) => step([], () => takeTurn(play, fight, c, { dealt, taken })),
    pass: (...some) => step([], () => some.map((c) => pass(play, fight, c))),
    endPhase: (...faces) => step(faces, () => endPhase(play, fight)),
    aim: (c, ...targets) =>
      step([], () =>
        aim(
          fight,
          c,
          targets.map(({ id }) => id),
        ),
      ),
    /** `using` is the name of a weapon, a spell or an ability. */
    declare(c, action, using) {
      const idIn = (list) => list.find(({ name }) => name === using)?.id;
      const power = c.powers.all.find((one) => nameOf(one) === using)?.key;
      const declaration = {
        action,
        power,
        weaponId: idIn(c.weapons),
        spellId: idIn(c.creature.spells),
      };
      step([], () => declare(play, fight, c, declaration));
    },
    affect: (targets, line, ...faces) =>
      step(faces, () => affect(play, atOnce(play, fight), effectsOf(line), targets, byHand())),
    /** Ends phases, with nobody acting, until the next round opens. */
    nextRound: (...faces) =>
      step(faces, () => {
        for (const { round } = fight; fight.round === round; updateTurns(play, fight))
          endPhase(play, fight);
      }),
    choose: (...indices) => play.dice.choices.push(...indices),
    /** The expressions rolled in the last step. */
    thrown: () => play.dice.asked.map(({ expression }) => expression),
    due: () => queue(play, fight).map((c) => c.creature.name),
    obstacle: (c) => describeObstacle(fight, c),
    verdict: () => verdictOf(play, fight),
    log: () => play.lines.map((line) => plain(line.text)),
  };
  if (!more.unbegun) beginFight(play, fight);
  return f;
}

/** Ada against an Orc. */
export function duel(ada = {}, orc = {}, rules = {}, more = {}) {
  const f = setUp({ party: [ada], foes: [orc], rules, ...more });
  return { ...f, ada: f.party[0], orc: f.foes[0] };
}

export const lost = ({ creature }) => creature.maxHits - creature.hits;

/**
 * Makes an attack that nobody answers and that surely hits, leaving only the later dice to the
 * test. In FIGHTMORE the defender stands on guard and rolls a 1.
 */
export function strike(f, attacker, ...faces) {
  const target = f.fight.combatants.get(attacker.state.intent.targetIds[0]);
  if (f.play.rules.system === '5mail' || attacker.state.intent.action === 'shoot') {
    return f.act(attacker, 6, ...faces);
  }
  if (['attack', 'charge'].includes(target.state.intent.action)) f.declare(target, 'defend');
  const playerDefends = target.creature.played && !attacker.creature.played;
  return f.act(attacker, ...(playerDefends ? [1, 6] : [6, 1]), ...faces);
}
