import { blankState, isPartySide } from '#shared/domain/fight';
import type { MeetingSide } from '#shared/domain/meeting';
import { type Bearer, has } from '../abilities/powers';
import { by } from '../dice/dice';
import type { Play } from '../play';
import { enlisted, everyone, type Fight, isUp, isWorthAttacking, type Side } from './fight';

/** For the rest of this round, only this side and its allies act. */
export function grantSurprise(play: Play, fight: Fight, side: Side): void {
  for (const c of everyone(fight))
    c.state.round.surprised = c.side.camp !== side.camp && !has(c, 'never surprised');
  const surprised = everyone(fight).filter((c) => c.state.round.surprised && isUp(c)).length;
  play.log?.({ type: 'surpriseGranted', side: side.name, surprised });
}

export const surprisesOn = ({ powers }: Bearer): number =>
  powers.all.reduce(
    (best, { ability }) => Math.max(best, ability.type === 'surprises' ? ability.upTo : 0),
    0,
  );

const USUAL_CHARGE = blankState().chargeFeet;

/** Whatever the GM has already set in the prepared fight stands. */
export function beginAsMet(
  fight: Fight,
  { surprised, feet }: { surprised: MeetingSide | null; feet: number },
): void {
  const all = enlisted(fight);
  fight.feet = feet;
  for (const { state } of all) if (state.chargeFeet === USUAL_CHARGE) state.chargeFeet = feet;
  if (!surprised || all.some(({ state }) => state.round.surprised)) return;
  const side = all.filter((c) => isPartySide(c.side) === (surprised === 'party'));
  const unwary = side.filter((c) => !has(c, 'never surprised'));
  // No roll surprises a side that has none of those, so it is the GM's ruling.
  for (const { state } of unwary.length > 0 ? unwary : side) state.round.surprised = true;
}

/** After the first round, they are no longer where they met. */
export function closeTheDistance(fight: Fight): void {
  if (fight.round > 1 || !fight.feet) return;
  for (const { state } of everyone(fight))
    if (state.chargeFeet === fight.feet) state.chargeFeet = USUAL_CHARGE;
}

/** Unless a meeting or the GM has settled it, a camp's best ambusher rolls. Two who both succeed cancel out. */
export function rollForSurprise(play: Play, fight: Fight): void {
  if (fight.feet) return;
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
