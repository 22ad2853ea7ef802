import { z } from 'zod';
import { lines, STARTER_CONDITIONS } from '#resources/conditions';
import { MOST_ABILITIES } from '#shared/ability-terms';
import { PLAIN_MONSTER } from '#shared/blanks';
import type { HouseRules } from '#shared/domain/house-rules';
import { ARMOURS, SYSTEM_NAMES, WEAPONS } from '#shared/terms';
import { capitalised, signed } from '#shared/words';
import { supposedMonster } from '../characters/monsters';
import { freshState, monsterProfile } from '../combat/enlist';
import { type Combatant, engage, type Fight, unfought } from '../combat/fight';
import { phaseOf, phaseOrder, queue, strikesFirst } from '../combat/order';
import { beginFight, endPhase } from '../combat/rounds';
import { takeTurn } from '../combat/turn';
import { limitSteps } from '../dice/arithmetic';
import { samplingDice } from '../dice/sampling';
import { HOUSE_DEFAULTS } from '../house-defaults';
import { everyOutcome, unwatched } from '../outcomes';
import type { Play, Setting } from '../play';
import { followDuel, readForDuel } from './ability-duel';
import { choiceField, switchField, wholeField } from './described-fields';
import { ENDLESS, type Round, solveDuel } from './duel';
import { duelSystem } from './duel-system';
import { pairOff } from './fight-copies';
import { numbering } from './numbering';

const rules = z.strictObject({
  weaponEffects: switchField('Weapon effects').default(false),
  shieldSmashing: switchField('Shield smashing').default(false),
  fcPerDamageDie: wholeField('FC per die', [1, 2], 1).default(1),
  opposedRoll: choiceField('Opposed roll', ['d6', '3d6', 'd20'], (roll) =>
    roll === 'd6' ? 'd6 + FC' : `${roll} + level`,
  ).default('d6'),
});

const fighter = z.strictObject({
  fc: wholeField('FC', [-5, 30], 1),
  hits: wholeField('Hits', [1, 500], 7),
  level: wholeField('Level', [1, 40], 1).default(1),
  skill: wholeField('Skill', [-9, 9], 0).default(0),
  armour: choiceField('Armour', ARMOURS, capitalised).default('none'),
  weapon: choiceField('Weapon', WEAPONS, capitalised).default('sword'),
  shield: switchField('Shield').default(false),
  abilities: z.array(z.string(), 'It must be a list of lines.').max(MOST_ABILITIES).default([]),
});
type Fighter = z.infer<typeof fighter>;

/** A rule that kept a count without end would otherwise be followed for ever. */
const MAX_SITUATIONS = 1000;

function enlist(
  setting: Setting,
  id: number,
  { fc, hits, level, skill, armour, shield, weapon, abilities }: Fighter,
): Combatant {
  const name = `Fighter ${id}`;
  const skilled = skill === 0 ? [] : lines(`${signed(skill)} to Melee, Missile (skill)`);
  const stats = {
    level,
    fc,
    armour,
    shield,
    abilities: [...skilled, ...abilities.map(readForDuel)],
  };
  const block = { ...PLAIN_MONSTER, name, plural: name, ...stats };
  const monster = supposedMonster(block, id, hits);
  const profile = {
    ...monsterProfile(setting, monster, block),
    weapons: [
      { id: 1, name: weapon, kind: weapon, twoHanded: false, magic: false, hasAbilities: false },
    ],
    wields: 1,
  };
  return {
    ...profile,
    id,
    side: { id, name, camp: id, moraleChecks: 0, fromBehind: false },
    state: freshState(profile),
  };
}

function playRound(play: Play, fight: Fight): void {
  for (const { round } = fight; fight.round === round; ) {
    const [next] = queue(play, fight);
    if (next) takeTurn(play, fight, next);
    else endPhase(play, fight);
  }
}

/** When in the round a fighter's blow lands. */
const momentOf = (setting: Setting, c: Combatant): number =>
  2 * phaseOrder(setting.rules).indexOf(phaseOf(setting, c)) + (strikesFirst(setting, c) ? 0 : 1);

/** Each round is played by the tracker's own rules, once for every way its dice can fall. */
function duelOf(setting: Setting, first: Fighter, second: Fighter) {
  const start = pairOff(unfought(), enlist(setting, 1, first), enlist(setting, 2, second));
  engage(start[1], start[2]);
  if (first.abilities.length + second.abilities.length > 0) return followDuel(setting, start);
  beginFight(unwatched(setting, samplingDice('duel')), start[0]);
  const situations: (typeof start)[] = [];
  const numberOf = numbering();

  /**
   * The whole state of the fight and of both fighters is compared, but for the count of rounds. So
   * whatever a rule carries into the next round is part of a duel without being listed here.
   */
  function situationOf(pair: typeof start): number {
    const [fight, a, b] = pair;
    fight.round = start[0].round;
    fight.lastHarmRound = 0;
    for (const c of [a, b]) c.creature.hits = ENDLESS;
    const number = numberOf([fight, a.shield, b.shield, a.state, b.state]);
    limitSteps(number, MAX_SITUATIONS);
    situations[number] ??= pair;
    return number;
  }
  situationOf(start);

  return solveDuel([first.hits, second.hits], (situation) => {
    const from = situations[situation] ?? start;
    const outcomes = everyOutcome(setting, (play): Omit<Round, 'chance'> => {
      const pair = pairOff(...from);
      const [fight, a, b] = pair;
      playRound(play, fight);
      const lost: Round['lost'] = [ENDLESS - a.creature.hits, ENDLESS - b.creature.hits];
      const lead = momentOf(setting, b) - momentOf(setting, a);
      const next = situationOf(pair);
      return { lost, next, first: lead === 0 ? null : lead > 0 ? 'a' : 'b' };
    });
    return outcomes.map(({ result, chance }) => ({ ...result, chance }));
  });
}

/** A duel file may give 5MAIL these two, but they change nothing there, so its form leaves them out. */
const FIGHTMORE_ONLY = ['fcPerDamageDie', 'opposedRoll'];

export function afgDuel(system: HouseRules['system']) {
  const names = { name: system, title: SYSTEM_NAMES[system] };
  const duel = duelSystem(names, { rules, fighter }, (switches, a, b) =>
    duelOf(
      { rules: { ...HOUSE_DEFAULTS, ...switches, system }, conditions: STARTER_CONDITIONS, now: 0 },
      a,
      b,
    ),
  );
  const felt = duel.rules.filter(
    ({ key }) => system === 'fightmore' || !FIGHTMORE_ONLY.includes(key),
  );
  return { ...duel, rules: felt };
}
