// Copies of a fight that rules may change without touching the original.
import type { Creature } from '#shared/domain/creature';
import type { Combatant, Fight, Side } from '../combat/fight';

/** Characters and monsters come out in one shape, which keeps a forecast's inner loop fast. */
function bodyOf(creature: Creature): Creature {
  const { subject, name, played, named, hits, maxHits, mana, dead, stats, tasks } = creature;
  const wounds = creature.wounds.slice();
  const spells = creature.spells.map((spell) => ({ ...spell }));
  return { subject, name, played, named, hits, maxHits, mana, dead, stats, tasks, wounds, spells };
}

function standIn(c: Combatant, side: Side): Combatant {
  const { state } = c;
  return {
    ...c,
    creature: bodyOf(c.creature),
    shield: c.shield && { ...c.shield },
    side,
    state: {
      ...state,
      engaged: state.engaged.slice(),
      intent: { ...state.intent },
      reloading: { ...state.reloading },
      round: { ...state.round },
      phase: { ...state.phase },
    },
  };
}

export function privateCopy(fight: Fight): Fight {
  const sides = fight.sides.map((side) => ({ ...side }));
  const combatants = new Map<number, Combatant>();
  for (const c of fight.combatants.values())
    combatants.set(c.id, standIn(c, sides[fight.sides.indexOf(c.side)] ?? c.side));
  return { ...fight, sides, combatants };
}

/** A private fight between two. */
export function pairOff(fight: Fight, a: Combatant, b: Combatant): [Fight, Combatant, Combatant] {
  const [first, second] = [standIn(a, { ...a.side }), standIn(b, { ...b.side })];
  first.state.engaged = first.state.engaged.filter((id) => id === b.id);
  second.state.engaged = second.state.engaged.filter((id) => id === a.id);
  const combatants = new Map([first, second].map((c) => [c.id, c]));
  return [{ ...fight, sides: [first.side, second.side], combatants }, first, second];
}
