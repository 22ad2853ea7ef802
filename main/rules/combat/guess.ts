import type { Spell } from '#shared/domain/creature';
import type { Action, Intent } from '#shared/domain/fight';
import { castRefusal } from '../characters/spells';
import type { Setting } from '../play';
import { BARE_HANDS, bestWeapon, isMeleeAttack, isMissile, usableWeapons } from './arms';
import {
  areEnemies,
  type Combatant,
  everyone,
  type Fight,
  isOnTheField,
  isUp,
  withIds,
} from './fight';
import { needsTarget, spellOf } from './order';

export function intentTo(setting: Setting, c: Combatant, action: Action, spell?: Spell): Intent {
  const armed = isMeleeAttack(action) || action === 'defend' || action === 'shoot';
  const weapon = armed ? (bestWeapon(setting, c, action === 'shoot') ?? BARE_HANDS) : null;
  const keepsTarget = needsTarget(action) || (spell !== undefined && isHostile(spell));
  const { action: before, insists, targetIds } = c.state.intent;
  const foes = before === 'cast' && insists ? [] : targetIds;
  return {
    action,
    targetIds: keepsTarget ? foes.slice(0, 1) : [],
    weaponId: weapon?.id ?? null,
    spellId: spell?.id ?? null,
    chosen: false,
    insists: false,
    lateIn: null,
  };
}

function isHostile({ effect }: Spell): boolean {
  if (effect.dice) return !effect.heals;
  return effect.conditionStops || effect.conditionModifier < 0 || effect.save !== null;
}

/** A harming spell if free to cast one; a shot if that is what is in hand; otherwise a blow. */
export function guessIntent(setting: Setting, c: Combatant): Intent {
  const free = c.state.engaged.length === 0;
  const spell = c.creature.spells.find(
    (s) => s.effect.dice && isHostile(s) && !castRefusal(setting, c.creature, s),
  );
  if (spell && free && !c.castingBar) return intentTo(setting, c, 'cast', spell);

  const [preferred] = usableWeapons(setting, c);
  const shoots = preferred && isMissile(preferred) && (free || !bestWeapon(setting, c, false));
  return intentTo(setting, c, shoots ? 'shoot' : 'attack');
}

/** After an action that is not worth repeating, the intention that follows from it. */
export function followUp(setting: Setting, c: Combatant): void {
  const { intent, casting } = c.state;
  intent.lateIn = null;
  if (casting || ['attack', 'shoot', 'defend'].includes(intent.action)) return;
  if (intent.action === 'charge') intent.action = 'attack';
  else if (intent.action === 'close')
    c.state.intent = { ...intentTo(setting, c, 'attack'), chosen: true };
  else c.state.intent = guessIntent(setting, c);
}

function isStale(setting: Setting, c: Combatant): boolean {
  const { action, weaponId, chosen } = c.state.intent;
  if (action === 'cast') return !spellOf(c);
  if (action === 'move') return !chosen;
  return Boolean(weaponId) && !usableWeapons(setting, c).some((weapon) => weapon.id === weaponId);
}

const isFairGame = (c: Combatant): boolean => isUp(c) && c.creature.hits > 0 && !c.state.hidden;

function leastBy(
  candidates: Combatant[],
  measure: (c: Combatant) => number,
): Combatant | undefined {
  let best: Combatant | undefined;
  for (const c of candidates) if (!best || measure(c) < measure(best)) best = c;
  return best;
}

/**
 * Whoever is already at hand, then whoever is coming for them, then whoever has fewest attackers.
 * Archers and casters stand behind the line, so fewer blows find them.
 */
function pickFoe(c: Combatant, foes: Combatant[], attackers: Map<number, number>) {
  return leastBy(foes, (foe) => {
    const { action, targetIds } = foe.state.intent;
    const atHand = c.state.engaged.includes(foe.id);
    const coming = isMeleeAttack(action) && targetIds[0] === c.id;
    const screened = isMeleeAttack(c.state.intent.action) && !isMeleeAttack(action);
    const crowd = attackers.get(foe.id) ?? 0;
    return (atHand ? 0 : 2e6) + (coming ? 0 : 1e6) + (screened ? 2 * crowd + 3 : crowd);
  });
}

function pickPatient(fight: Fight, c: Combatant): Combatant | undefined {
  const friends = everyone(fight).filter(
    (other) => !areEnemies(c, other) && !other.creature.dead && isOnTheField(other),
  );
  return leastBy(friends, ({ creature }) => creature.hits / creature.maxHits);
}

/** Makes every intention possible again: a weapon that can be held and a target worth having. */
export function refreshIntents(setting: Setting, fight: Fight): void {
  const active = everyone(fight).filter(isUp);
  const attackers = new Map<number, number>();
  const aimAt = (id: number) => attackers.set(id, (attackers.get(id) ?? 0) + 1);

  for (const c of active) {
    if (c.state.casting && !spellOf(c)) c.state.casting = null;
    if (isStale(setting, c)) c.state.intent = guessIntent(setting, c);
    const { intent } = c.state;
    const holds = (target: Combatant) =>
      intent.insists
        ? isOnTheField(target) && !target.creature.dead
        : isFairGame(target) && areEnemies(c, target);
    intent.targetIds = withIds(fight, intent.targetIds)
      .filter(holds)
      .map((target) => target.id);
    intent.targetIds.forEach(aimAt);
  }

  const inSight = active.filter(isFairGame);
  for (const c of active) {
    const { intent } = c.state;
    if (intent.targetIds.length > 0) continue;
    const spell = intent.action === 'cast' ? spellOf(c) : undefined;
    const hostile = spell ? isHostile(spell) : needsTarget(intent.action);
    const friendly = !hostile && Boolean(spell?.effect.dice || spell?.effect.condition);
    const foes = hostile ? inSight.filter((other) => areEnemies(c, other)) : [];
    const target = friendly ? pickPatient(fight, c) : pickFoe(c, foes, attackers);
    if (!target) continue;
    intent.targetIds = [target.id];
    intent.insists = friendly;
    aimAt(target.id);
  }
}
