import { Refusal } from '#shared/refusal';
import { attack } from '../combat/attack';
import { type Combatant, type Fight, targetOf } from '../combat/fight';
import { mutualWith } from '../combat/order';
import { tidy } from '../combat/settle';
import type { Setting } from '../play';
import { TooLarge } from './arithmetic';
import { chanceOf, everyOutcome } from './branch';

export interface AttackOdds {
  /** To land a blow that takes Hits. */
  hit: number;
  drop: number;
  /** Null unless the two are trading blows. */
  hitBack: number | null;
}

/** Copies only what one exchange can change. */
function standIn(c: Combatant): Combatant {
  const { state } = c;
  return {
    ...c,
    attacks: 1,
    creature: { ...c.creature },
    state: {
      ...state,
      engaged: [],
      intent: { ...state.intent },
      reloading: { ...state.reloading },
      round: { ...state.round, heldBlow: null },
      phase: { ...state.phase },
    },
  };
}

/** The exact chances of a combatant's next attack, or null if its dice cannot be followed. */
export function attackOdds(setting: Setting, fight: Fight, c: Combatant): AttackOdds | null {
  const target = targetOf(fight, c);
  if (!target) return null;
  const mutual = mutualWith(setting, fight, c);
  try {
    const outcomes = everyOutcome(setting, (play) => {
      const [a, b] = [standIn(c), standIn(target)];
      if (!mutual) b.state.intent.targetIds = [];
      const pair: Fight = { ...fight, combatants: new Map([a, b].map((copy) => [copy.id, copy])) };
      attack(play, pair, a);
      if (pair.meleeStep === 'spears') tidy(play, pair);
      return { own: a.creature.hits, theirs: b.creature.hits };
    });
    return {
      hit: chanceOf(outcomes, ({ theirs }) => theirs < target.creature.hits),
      drop: chanceOf(outcomes, ({ theirs }) => theirs <= 0 && theirs < target.creature.hits),
      hitBack: mutual ? chanceOf(outcomes, ({ own }) => own < c.creature.hits) : null,
    };
  } catch (error) {
    if (error instanceof TooLarge || error instanceof Refusal) return null;
    throw error;
  }
}
