// Arrows, bolts and powder, which those on one side share. Gear is replaced and never altered.
import type { Creature } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { type Ammunition, SUPPLY_NAMES } from '#shared/supply-terms';
import { countInFight } from '../abilities/limits';
import type { Play, Setting } from '../play';
import { bestWeapon, isMissile, usableWeapons, weaponWithId } from './arms';
import { type Combatant, enlisted, type Fight, isOnTheField, type Weapon } from './fight';

const LOADED_WITH: Partial<Record<Weapon['kind'] | Gear['kind'], Ammunition>> = {
  bow: 'arrow',
  crossbow: 'bolt',
  firearm: 'powder',
};

const GATHERED = ['arrow', 'bolt'] as const;

const shotsKey = (kind: Ammunition): string => `shots/${kind}`;

/** Nothing, for someone whose sheet does not list what the weapon shoots. */
function countedFor({ rules }: Setting, { gear }: Creature, weapon: Weapon | Gear) {
  const kind = rules.supplies ? LOADED_WITH[weapon.kind] : undefined;
  return kind && gear.some(({ supply }) => supply === kind) ? kind : undefined;
}

const stackOf = ({ gear }: Creature, kind: Ammunition): Gear | undefined =>
  gear.find(({ supply, quantity }) => supply === kind && quantity > 0);

/** Their own, for each kind that they are counted for. */
export function shotsLeft(setting: Setting, who: Creature): { kind: Ammunition; left: number }[] {
  const kinds = new Set(who.gear.flatMap((weapon) => countedFor(setting, who, weapon) ?? []));
  return [...kinds].map((kind) => ({
    kind,
    left: who.gear.reduce((sum, { supply, quantity }) => sum + (supply === kind ? quantity : 0), 0),
  }));
}

/** Whether the stack would be the only one to list what one of their weapons shoots. */
export const wouldBeCounted = (setting: Setting, who: Creature, stack: Gear): boolean =>
  shotsLeft(setting, { ...who, gear: [...who.gear, stack] }).length >
  shotsLeft(setting, who).length;

function supplierOf(fight: Fight, c: Combatant, kind: Ammunition): Creature | undefined {
  if (stackOf(c.creature, kind)) return c.creature;
  for (const other of fight.combatants.values())
    if (other.side === c.side && isOnTheField(other) && stackOf(other.creature, kind))
      return other.creature;
  return undefined;
}

/** What the weapon needs and nobody on its side has. */
export function lackedBy(setting: Setting, fight: Fight, c: Combatant, weapon: Weapon | undefined) {
  const kind = weapon && countedFor(setting, c.creature, weapon);
  return kind && !supplierOf(fight, c, kind) ? kind : undefined;
}

/** The missile weapon that they would use, of those that there is something to shoot from. */
export function loadedWeapon(setting: Setting, fight: Fight, c: Combatant): Weapon | undefined {
  const best = bestWeapon(c, true);
  if (!lackedBy(setting, fight, c, best)) return best;
  return usableWeapons(c).find((other) => isMissile(other) && !lackedBy(setting, fight, c, other));
}

export function shotRefusal(setting: Setting, fight: Fight, c: Combatant, weaponId?: number) {
  const usual = loadedWeapon(setting, fight, c) ?? bestWeapon(c, true);
  const kind = lackedBy(setting, fight, c, weaponId ? weaponWithId(c, weaponId) : usual);
  return kind ? `${c.creature.name} has no ${SUPPLY_NAMES[kind].toLowerCase()} left.` : null;
}

function add(who: Creature, stack: Gear, amount: number): void {
  who.gear = who.gear.map((gear) =>
    gear === stack ? { ...gear, quantity: gear.quantity + amount } : gear,
  );
}

/** Returns whether it was the side's last. */
export function spendShot(play: Play, fight: Fight, c: Combatant, weapon: Weapon): boolean {
  const kind = countedFor(play, c.creature, weapon);
  const supplier = kind && supplierOf(fight, c, kind);
  const stack = kind && supplier && stackOf(supplier, kind);
  if (!kind || !supplier || !stack) return false;
  add(supplier, stack, -1);
  countInFight(c.state, shotsKey(kind));
  if (supplierOf(fight, c, kind)) return false;
  play.log?.({ type: 'lastShotSpent', who: c.creature, kind });
  return true;
}

/** From a field that is held, each finds a share of what they shot. */
export function gatherShots(play: Play, fight: Fight): void {
  for (const { creature: who, state } of enlisted(fight)) {
    for (const kind of GATHERED) {
      const shot = state.used[shotsKey(kind)] ?? 0;
      const found = Math.floor((shot * play.rules.shotsGathered) / 100);
      const stack = found > 0 && who.gear.find(({ supply }) => supply === kind);
      if (!stack) continue;
      add(who, stack, found);
      play.log?.({ type: 'shotsGathered', who, kind, found, shot });
    }
  }
}
