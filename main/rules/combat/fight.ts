import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import type { CombatantState, MELEE_STEPS } from '#shared/domain/fight';
import type { Monster } from '#shared/domain/monster';
import { refuse } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import type { Armour, Phase, WeaponKind } from '#shared/terms';
import { type Bearer, has, nameOf, powerGiving } from '../abilities/powers';
import type { NamedGroup } from '../log/fights';

export const MAX_COMBATANTS = 1000;

export interface Weapon {
  id: number;
  name: string;
  kind: WeaponKind | 'natural' | 'unarmed';
  twoHanded: boolean;
  magic: boolean;
  hasAbilities: boolean;
}

/** How a character or monster fights, worked out from its sheet or stat block. */
export interface Profile extends Bearer {
  fc: number;
  armour: Armour;
  shield: { magic: boolean; smashed: boolean } | null;
  /** The preferred weapon first. */
  weapons: Weapon[];
  /** The id of the weapon in hand when the fight begins. */
  wields: number | null;
  attacks: number;
  /** Dice that replace the damage pool, or empty. */
  damage: string;
  highPhysique: boolean;
  fighter: boolean;
  /** It uses its abilities without being told to. */
  actsAlone: boolean;
  /** Why its armour keeps it from casting. */
  castingBar: string | null;
  /** Monsters of one stat block act together. */
  group: {
    id: number;
    name: string;
    /** What one of them is called, without a number. */
    kind: string;
    /** This one's own, or null for the first and only one of its name. */
    number: number | null;
  } | null;
}

export interface Side {
  id: number;
  name: string;
  /** Sides in one camp are allies, and every other camp is their enemy. */
  camp: number;
  /** How many of the morale thresholds have been passed. */
  moraleChecks: number;
  fromBehind: boolean;
}

export interface Combatant extends Profile {
  id: number;
  side: Side;
  state: CombatantState;
}

/** Rules change a fight in place; whoever must keep the original hands over a copy. */
export interface Fight {
  /** 0 until it begins. */
  round: number;
  phase: Phase;
  meleeStep: (typeof MELEE_STEPS)[number];
  lastHarmRound: number;
  /** It is in a Holding or on the road, where those who flee can be chased. */
  hasPursuit: boolean;
  /** How far apart the sides were, if it began with a meeting. That has also settled surprise. */
  feet: number | null;
  /** How many of a camp can be in melee at once. 0 is no limit, and so is null, which nobody has set. */
  frontage: number | null;
  sides: Side[];
  /** By id, in the order they are taken within a phase. */
  combatants: Map<number, Combatant>;
}

export const unfought = (): Fight => ({
  round: 0,
  phase: 'melee',
  meleeStep: 'open',
  lastHarmRound: 0,
  hasPursuit: false,
  feet: null,
  frontage: null,
  sides: [],
  combatants: new Map(),
});

export const everyone = (fight: Fight): Combatant[] => [...fight.combatants.values()];

/** Not taken out by the GM. */
export const isEnlisted = (c: Combatant): boolean => c.state.standing !== 'removed';

export const enlisted = (fight: Fight): Combatant[] => everyone(fight).filter(isEnlisted);

export const hasTwoSides = (fight: Fight): boolean =>
  new Set(enlisted(fight).map((c) => c.side.camp)).size > 1;

/** Still in the fight. Someone at 0 Hits stays up until the phase ends. */
export const isUp = (c: Combatant): boolean => c.state.standing === 'up';

/** Standing or fallen, but there to be reached. */
export const isOnTheField = (c: Combatant): boolean => isUp(c) || c.state.standing === 'down';

export const isInReach = (c: Combatant): boolean => isOnTheField(c) && !c.creature.dead;

/** Worth a blow, to whoever is its enemy. */
export const isWorthAttacking = (c: Combatant): boolean =>
  isUp(c) && c.creature.hits > 0 && !c.state.hidden;

export function stoppedBy(c: Combatant): string | undefined {
  const power = powerGiving(c, 'cannot act');
  return power && (power.source || nameOf(power) || 'helpless');
}

/** On their feet, and kept from acting by no condition. */
export const isAble = (c: Combatant): boolean => isUp(c) && !has(c, 'cannot act');

export const canMove = (c: Combatant): boolean => isAble(c) && !has(c, 'cannot move');

export const willFlee = (c: Combatant): boolean => c.state.fleeing && canMove(c);

export const isCharacter = (c: Combatant): boolean => c.creature.subject.type === 'character';

const hasSheet = (creature: Creature): creature is Character => 'levels' in creature;
const hasGroup = (creature: Creature): creature is Monster => 'groupId' in creature;

/** Neither is to be had in the copies that odds are worked out on. */
export const characterOf = ({ creature }: Bearer) => (hasSheet(creature) ? creature : undefined);
export const monsterOf = ({ creature }: Combatant) => (hasGroup(creature) ? creature : undefined);

export const areEnemies = (a: Combatant, b: Combatant): boolean => a.side.camp !== b.side.camp;

export const membersOf = (fight: Fight, side: Side): Combatant[] =>
  everyone(fight).filter((c) => c.side === side && isEnlisted(c));

export const sideWithId = ({ sides }: Fight, id: number): Side =>
  sides.find((side) => side.id === id) ?? refuse('That side is not in this fight.');

export function withIds(fight: Fight, ids: readonly number[]): Combatant[] {
  return ids.map((id) => fight.combatants.get(id)).filter((c) => c !== undefined);
}

export const combatantFor = (fight: Fight, { type, id }: Subject): Combatant | undefined =>
  everyone(fight).find(({ creature: { subject } }) => subject.type === type && subject.id === id);

export function targetOf(fight: Fight, c: Combatant): Combatant | undefined {
  const id = c.state.intent.targetIds[0];
  return id === undefined ? undefined : fight.combatants.get(id);
}

export const sameGroup = (a: Combatant, b: Combatant): boolean =>
  a === b || (a.group !== null && a.group.id === b.group?.id && a.side === b.side);

export type Group = [Combatant, ...Combatant[]];

/** Monsters by their group, and each character alone. */
export function inGroups(combatants: Combatant[]): Group[] {
  const groups = new Map<string, Group>();
  for (const c of combatants) {
    const key = c.group ? `${c.side.id}/${c.group.id}` : `${c.id}`;
    if (!groups.get(key)?.push(c)) groups.set(key, [c]);
  }
  return [...groups.values()];
}

export function namedGroup(members: Group): NamedGroup {
  const [{ creature, group }] = members;
  const count = members.length;
  return {
    subject: creature.subject,
    name: count > 1 && group ? group.name : creature.name,
    count,
  };
}

export const namedGroups = (combatants: Combatant[]): NamedGroup[] =>
  inGroups(combatants).map(namedGroup);

export function engage(a: Combatant, b: Combatant): void {
  if (!isUp(a) || !isUp(b) || a.state.engaged.includes(b.id)) return;
  a.state.engaged.push(b.id);
  b.state.engaged.push(a.id);
}

export function disengage(fight: Fight, c: Combatant, from = c.state.engaged): void {
  for (const other of withIds(fight, from)) {
    other.state.engaged = other.state.engaged.filter((id) => id !== c.id);
  }
  c.state.engaged = c.state.engaged.filter((id) => !from.includes(id));
}

/** The first of several attacks commits the turn to melee, whether or not the rest are made. */
export function forgoOtherBlows(fight: Fight, { state }: Combatant): void {
  if (state.round.blows > 0) state.round.actedIn ??= fight.phase;
}

export function setHidden(fight: Fight, { state }: Combatant, hidden: boolean): void {
  state.hidInView ||= hidden && !state.hidden && fight.round > 0;
  state.hidden = hidden;
}

export const hasBeenSeen = ({ hidden, hidInView }: CombatantState): boolean => !hidden || hidInView;

/** Takes someone out of the action, for whatever reason. */
export function stepOut(fight: Fight, c: Combatant, standing: CombatantState['standing']): void {
  disengage(fight, c);
  c.state.standing = standing;
  // The spell is spent, so whoever comes back needs a fresh guess.
  if (c.state.casting)
    Object.assign(c.state.intent, { action: 'move', spellId: null, chosen: false });
  c.state.casting = null;
  c.state.fleeing = false;
  c.state.round.heldBlow = null;
}
