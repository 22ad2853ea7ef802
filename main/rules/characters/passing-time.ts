// What the campaign's clock does to a creature who is in no fight.
import { DAY, HOUR, ROUNDS_A_MINUTE } from '#shared/clock';
import { endConditions, shakeOff, wearOff } from '../abilities/conditions';
import { resolveEffect } from '../abilities/effects';
import { type Bearer, type Power, powersOf } from '../abilities/powers';
import { fire, hasMoment } from '../abilities/triggers';
import { unasked } from '../dice/dice';
import type { Play } from '../play';
import { outsideFights, tellOfEnded } from './effects';

/** Whoever has not saved by then never will. */
const MOST_SAVES = 60;
/** Over a longer time, nobody is asked to throw each die. */
const ASKED_WITHIN = { 'each hour': 2 * HOUR, 'each day': DAY };

const onlyMends = ({ ability }: Power): boolean =>
  ability.type === 'trigger' &&
  ability.effects.every(({ outcomes }) => outcomes.every(({ type }) => type === 'regains'));

function fireAlone(
  play: Play,
  bearer: Bearer,
  moment: 'each round' | keyof typeof ASKED_WITHIN,
  only: (power: Power) => boolean,
): boolean {
  if (bearer.creature.hits <= 0 || bearer.creature.dead) return false;
  const ground = outsideFights(play);
  return fire(
    play,
    bearer,
    moment,
    (effect, cause) => resolveEffect(play, ground, effect, [bearer], cause),
    { only },
  );
}

/** Rounds go unplayed between fights, so of all that happens each round only mending goes on. */
function passRounds(play: Play, bearer: Bearer, rounds: number): void {
  const { creature: who } = bearer;
  const before = who.hits;
  const quietly = { ...play, log: undefined };
  for (let left = Math.min(rounds, who.maxHits * MOST_SAVES); left > 0; left--)
    if (!fireAlone(quietly, bearer, 'each round', onlyMends)) break;
  if (who.hits > before) play.log?.({ type: 'mendedItself', who, hits: who.hits - before });
  tellOfEnded(play, who, wearOff(who, rounds));
  bearer.powers = powersOf(play, who);
}

export function passTime(table: Play, bearer: Bearer, to: number): void {
  const { now: from } = table;
  const { creature } = bearer;
  const play = { ...table, scene: null, dice: unasked(table.dice) };
  const over = endConditions(creature, ({ endsWithFight }) => endsWithFight);
  tellOfEnded(play, creature, over);
  shakeOff(play, bearer, Math.min(MOST_SAVES, (to - from) * ROUNDS_A_MINUTE));

  const told = new Set<string>();
  const isNews = ({ ability, key }: Power) =>
    ability.type !== 'reminder' || (!told.has(key) && told.add(key).has(key));
  const strike = (moment: keyof typeof ASKED_WITHIN) => {
    const dice = to - from <= ASKED_WITHIN[moment] ? table.dice : play.dice;
    fireAlone({ ...play, dice }, bearer, moment, isNews);
  };

  while (play.now < to && !creature.dead) {
    const keepsHours = hasMoment(bearer, 'each hour') || hasMoment(bearer, 'each day');
    const next = keepsHours ? Math.min(to, (Math.floor(play.now / HOUR) + 1) * HOUR) : to;
    // Short of its last round, so that what lasts an hour is there when the hour strikes.
    passRounds(play, bearer, (next - play.now) * ROUNDS_A_MINUTE - 1);
    play.now = next;
    if (next % HOUR === 0) strike('each hour');
    if (next % DAY === play.rules.dawnHour * HOUR) strike('each day');
    tellOfEnded(play, creature, wearOff(creature, 1));
    bearer.powers = powersOf(play, creature);
  }
}
