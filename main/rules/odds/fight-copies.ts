// Copies of a fight that rules may change without touching the original.

import type { Creature } from '#shared/domain/creature';
import type { CombatantState } from '#shared/domain/fight';
import type { Combatant, Fight, Side } from '../combat/fight';

/** Characters and monsters come out in one shape, which keeps a forecast's inner loop fast. */
function copyCreature(creature: Creature): Creature {
  const { subject, name, played, named, hits, maxHits, mana, dead, rank, stats, tasks } = creature;
  // Rules replace these four and never alter them.
  const { abilities, uses, conditions, gear } = creature;
  const wounds = creature.wounds.slice();
  const spells = creature.spells.map((spell) => ({ ...spell }));
  return {
    subject,
    name,
    played,
    named,
    hits,
    maxHits,
    mana,
    dead,
    rank,
    stats,
    tasks,
    wounds,
    spells,
    abilities,
    uses,
    conditions,
    gear,
  };
}

type ObjectKeys<T> = {
  [Key in keyof T]: NonNullable<T[Key]> extends object ? Key : never;
}[keyof T];

/**
 * What a spread may be trusted to copy. A new field that holds an object is missing from it, so
 * the copies below stop compiling until they take it in. A deep clone would be far slower.
 */
const scalarsOf = <T>(whole: T): Omit<T, ObjectKeys<T>> => whole;

function copyState(state: CombatantState): CombatantState {
  const { engaged, used, recharging, casting, reloading, intent, round, phase } = state;
  return {
    ...scalarsOf(state),
    engaged: engaged.slice(),
    casting: casting && { ...scalarsOf(casting) },
    reloading: { ...reloading },
    intent: { ...scalarsOf(intent), targetIds: intent.targetIds.slice() },
    // Rules replace the lists below and never alter them.
    used,
    recharging,
    round: {
      ...scalarsOf(round),
      heldBlow: round.heldBlow && { ...scalarsOf(round.heldBlow) },
      harmedBy: round.harmedBy,
      wounded: round.wounded,
      barred: round.barred,
    },
    phase: { ...scalarsOf(phase), pending: phase.pending },
  };
}

export function copyCombatant(c: Combatant, side: Side, state = copyState(c.state)): Combatant {
  return {
    ...scalarsOf(c),
    creature: copyCreature(c.creature),
    shield: c.shield && { ...scalarsOf(c.shield) },
    state,
    side,
    // No rule alters these.
    powers: c.powers,
    weapons: c.weapons,
    group: c.group,
  };
}

const copySide = (side: Side): Side => ({ ...scalarsOf(side) });

export function privateCopy(fight: Fight): Fight {
  const sides = fight.sides.map(copySide);
  const combatants = new Map<number, Combatant>();
  for (const c of fight.combatants.values())
    combatants.set(c.id, copyCombatant(c, sides[fight.sides.indexOf(c.side)] ?? c.side));
  return { ...scalarsOf(fight), sides, combatants };
}

/** A private fight between two. */
export function pairOff(fight: Fight, a: Combatant, b: Combatant): [Fight, Combatant, Combatant] {
  const [first, second] = [copyCombatant(a, copySide(a.side)), copyCombatant(b, copySide(b.side))];
  first.state.engaged = first.state.engaged.filter((id) => id === b.id);
  second.state.engaged = second.state.engaged.filter((id) => id === a.id);
  const combatants = new Map([first, second].map((c) => [c.id, c]));
  return [{ ...scalarsOf(fight), sides: [first.side, second.side], combatants }, first, second];
}
