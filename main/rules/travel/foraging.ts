import { HOUR } from '#shared/clock';
import { plainAttempt } from '../characters/attempts';
import { by } from '../dice/dice';
import { tryTask, type Volunteers } from '../expeditions/tries';
import type { Play, Setting } from '../play';

export const FORAGING = plainAttempt('Foraging', 'craft');

export const foragingMinutes = ({ rules }: Setting): number => (rules.travelHours * HOUR) / 2;

export function forage(play: Play, volunteers: Volunteers) {
  const { who, result } = tryTask(play, volunteers, FORAGING);
  const roll =
    result === 'success' ? play.dice.roll(play.rules.forageDice, by(who, 'rations found')) : null;
  const rations = Math.max(0, Math.round(roll?.value ?? 0));
  play.log?.({ type: 'foraged', who, roll, rations });
  return { who, rations };
}
