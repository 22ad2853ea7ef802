import { has } from '../abilities/powers';
import { by } from '../dice/dice';
import type { Play } from '../play';
import { type Combatant, everyone, type Fight, isUp, isWorthAttacking, type Side } from './fight';

/** For the rest of this round, only this side and its allies act. */
export function grantSurprise(play: Play, fight: Fight, side: Side): void {
  for (const c of everyone(fight))
    c.state.round.surprised = c.side.camp !== side.camp && !has(c, 'never surprised');
  const surprised = everyone(fight).filter((c) => c.state.round.surprised && isUp(c)).length;
  play.log?.({ type: 'surpriseGranted', side: side.name, surprised });
}

const surprisesOn = ({ powers }: Combatant): number =>
  powers.all.reduce(
    (best, { ability }) => Math.max(best, ability.type === 'surprises' ? ability.upTo : 0),
    0,
  );

/** Unless the GM has settled it, a camp's best ambusher rolls. Two who both succeed cancel out. */
export function rollForSurprise(play: Play, fight: Fight): void {
  const all = everyone(fight);
  const ambushers = all.filter((c) => isWorthAttacking(c) && surprisesOn(c) > 0);
  if (ambushers.length === 0 || all.some(({ state }) => state.round.surprised)) return;
  const [winner, rival] = [...Map.groupBy(ambushers, ({ side }) => side.camp).values()]
    .map((camp) => camp.reduce((a, b) => (surprisesOn(b) > surprisesOn(a) ? b : a)))
    .filter((c) => {
      const upTo = surprisesOn(c);
      const meaning = (face: number) => (face <= upTo ? 'surprises' : 'is noticed');
      const roll = play.dice.roll('d6', by(c.creature, 'surprise'), meaning);
      play.log?.({ type: 'surpriseRolled', who: c.creature, roll, upTo });
      return roll.value <= upTo;
    });
  if (winner && !rival) grantSurprise(play, fight, winner.side);
}
