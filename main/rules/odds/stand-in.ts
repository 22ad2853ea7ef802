import type { Combatant, Fight } from '../combat/fight';

function standIn(c: Combatant, present: number[]): Combatant {
  const { state } = c;
  return {
    ...c,
    creature: { ...c.creature },
    shield: c.shield && { ...c.shield },
    side: { ...c.side },
    state: {
      ...state,
      engaged: state.engaged.filter((id) => present.includes(id)),
      intent: { ...state.intent },
      reloading: { ...state.reloading },
      round: { ...state.round },
      phase: { ...state.phase },
    },
  };
}

/** A private fight between two, copying only what their blows can change. */
export function pairOff(fight: Fight, a: Combatant, b: Combatant): [Fight, Combatant, Combatant] {
  const [first, second] = [standIn(a, [b.id]), standIn(b, [a.id])];
  const combatants = new Map([first, second].map((c) => [c.id, c]));
  return [{ ...fight, sides: [first.side, second.side], combatants }, first, second];
}
