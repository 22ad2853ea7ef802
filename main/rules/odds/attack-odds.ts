import type { Chance } from '#shared/domain/dice';
import { attack } from '../combat/attack';
import { type Combatant, type Fight, targetOf } from '../combat/fight';
import { mutualWith } from '../combat/order';
import { updateTurns } from '../combat/phase-end';
import { spreadOfOutcomes } from '../dice/spread';
import { chanceOf, everyOutcome } from '../outcomes';
import type { Setting } from '../play';
import { pairOff } from './fight-copies';
import { ifItCanBeFollowed, woundOdds } from './harm-odds';

export interface AttackOdds {
  /** To land a blow that takes Hits. */
  hit: number;
  drop: number;
  /** Null unless the two are trading blows. */
  hitBack: number | null;
  /** Critical wounds, if no other blow lands in this phase. */
  wounds: { name: string; odds: Chance[] }[];
}

/** The exact chances of a combatant's next attack, or null if its dice cannot be followed. */
export function attackOdds(setting: Setting, fight: Fight, c: Combatant): AttackOdds | null {
  const target = targetOf(fight, c);
  if (!target) return null;
  const mutual = mutualWith(setting, fight, c);
  return ifItCanBeFollowed(() => {
    const outcomes = everyOutcome(setting, (play) => {
      const [pair, a, b] = pairOff(fight, c, target);
      // Only the next blow counts, not later attacks or one already won.
      for (const copy of [a, b]) {
        copy.attacks = 1;
        copy.state.round.heldBlow = null;
        copy.state.phase.pending = [];
      }
      if (!mutual) b.state.intent.targetIds = [];

      attack(play, pair, a);
      if (pair.meleeStep === 'spears') updateTurns(play, pair);
      const slain = b.state.phase.pending.some(({ type }) => type === 'dies');
      return { own: a.creature.hits, theirs: b.creature.hits, slain };
    });
    const woundsOf = ({ creature }: Combatant, whose: 'own' | 'theirs') => {
      const left = outcomes.map(({ result, chance }) => ({ result: result[whose], chance }));
      const harmed = left.filter(({ result }) => result < creature.hits);
      return { name: creature.name, odds: woundOdds(setting, creature, spreadOfOutcomes(harmed)) };
    };
    return {
      hit: chanceOf(outcomes, ({ theirs }) => theirs < target.creature.hits),
      drop: chanceOf(
        outcomes,
        ({ theirs, slain }) => slain || (theirs <= 0 && theirs < target.creature.hits),
      ),
      hitBack: mutual ? chanceOf(outcomes, ({ own }) => own < c.creature.hits) : null,
      wounds: [woundsOf(target, 'theirs'), woundsOf(c, 'own')].filter(
        ({ odds }) => odds.length > 0,
      ),
    };
  });
}
