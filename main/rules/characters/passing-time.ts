// What the campaign's clock does to a creature who is in no fight.
import { DAY, HOUR, ROUNDS_A_MINUTE } from '#shared/clock';
import type { Effect } from '#shared/domain/ability';
import { isOneOf } from '#shared/terms';
import { endConditions } from '../abilities/conditions';
import { resolveEffect } from '../abilities/effects';
import { type Bearer, type Power, powersOf } from '../abilities/powers';
import { fire, hasMoment } from '../abilities/triggers';
import { unasked } from '../dice/dice';
import type { Play } from '../play';
import { outsideFights, tellOfEnded } from './effects';
import { QuietRounds } from './quiet-rounds';

/** Over a longer time, nobody is asked to throw each die. */
const ASKED_WITHIN = { 'each hour': 2 * HOUR, 'each day': DAY };

const needsEnemies = ({ target }: Effect): boolean =>
  target !== null && isOneOf(['enemies', 'all enemies', 'all engaged'] as const, target.whom);

function fireAlone(
  play: Play,
  bearer: Bearer,
  moment: keyof typeof ASKED_WITHIN,
  only: (power: Power) => boolean,
): void {
  if (bearer.creature.hits <= 0 || bearer.creature.dead) return;
  const ground = outsideFights(play);
  fire(
    play,
    bearer,
    moment,
    (effect, cause) => needsEnemies(effect) || resolveEffect(play, ground, effect, [bearer], cause),
    { only },
  );
}

export function passTime(table: Play, bearer: Bearer, to: number): void {
  const { now: from } = table;
  const { creature } = bearer;
  const play = { ...table, scene: null, dice: unasked(table.dice) };
  const over = endConditions(creature, ({ endsWithFight }) => endsWithFight);
  tellOfEnded(play, creature, over);
  bearer.powers = powersOf(play, creature);

  const told = new Set<string>();
  const isNews = ({ ability, key }: Power) =>
    ability.type !== 'reminder' || (!told.has(key) && told.add(key).has(key));
  const strike = (moment: keyof typeof ASKED_WITHIN) => {
    const dice = to - from <= ASKED_WITHIN[moment] ? table.dice : play.dice;
    fireAlone({ ...play, dice }, bearer, moment, isNews);
  };

  const rounds = new QuietRounds(play, bearer);
  while (play.now < to && !creature.dead) {
    const keepsHours = hasMoment(bearer, 'each hour') || hasMoment(bearer, 'each day');
    const next = keepsHours ? Math.min(to, (Math.floor(play.now / HOUR) + 1) * HOUR) : to;
    rounds.pass((next - play.now) * ROUNDS_A_MINUTE);
    rounds.tell();
    play.now = next;
    if (next % HOUR === 0) strike('each hour');
    if (next % DAY === play.rules.dawnHour * HOUR) strike('each day');
    rounds.takeStock();
    rounds.wear(1);
  }
  rounds.tell();
  rounds.tellOfFailedSaves();
}
