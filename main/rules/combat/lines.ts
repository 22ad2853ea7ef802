// Who stands in the line, and who behind it, by rank and frontage.
import type { CombatantState } from '#shared/domain/fight';
import type { Setting } from '../play';
import { isMissile, spearOf, usableWeapons } from './arms';
import { type Combatant, disengage, everyone, type Fight, isAble, isUp } from './fight';
import { guessIntent } from './intents';
import { isFlying, isInTheLine, isOfTheRear, needsReach } from './reach';

export function hasLines(fight: Fight): boolean {
  if (fight.frontage) return true;
  for (const c of fight.combatants.values()) if (isOfTheRear(c) || !isInTheLine(c)) return true;
  return false;
}

/** Those whom the GM has told to fight come first, and archers and casters last. */
function eagernessOf(c: Combatant): number {
  const { chosen, action } = c.state.intent;
  if (chosen) return needsReach(c) || action === 'defend' ? 2 : 0;
  const [preferred] = usableWeapons(c);
  return (preferred && isMissile(preferred)) || c.creature.mana > 0 ? 0 : 1;
}

/** Nobody who is engaged loses their place, and between equals whoever has it keeps it. */
function claimOf(c: Combatant): number {
  if (!isInTheLine(c)) return 2 * eagernessOf(c);
  return c.state.engaged.length > 0 ? 6 : 2 * eagernessOf(c) + 1;
}

function moveTo(setting: Setting, fight: Fight, c: Combatant, place: CombatantState['place']) {
  const { state } = c;
  if (state.place === place) return;
  if (isInTheLine(c)) disengage(fight, c);
  state.place = place;
  if (!state.intent.chosen && !state.casting && !state.round.actedIn && state.round.blows === 0)
    state.intent = guessIntent(setting, fight, c);
}

/** Fliers have a line of their own, overhead, and cover nobody. Neither do the helpless. */
function formFace(setting: Setting, fight: Fight, members: Combatant[], mayAdvance: boolean) {
  const width = fight.frontage || Number.POSITIVE_INFINITY;
  const able = members.filter(isAble);
  const ground = able.filter((c) => !isFlying(c));
  const isCovered = ground.some((c) => !isOfTheRear(c));
  const keepsBack = (c: Combatant) => isCovered && isOfTheRear(c);

  for (const body of [ground, able.filter(isFlying)]) {
    const willing = body.filter((c) => !keepsBack(c) && (mayAdvance || isInTheLine(c)));
    if (willing.length > width) willing.sort((a, b) => claimOf(b) - claimOf(a));
    const line = new Set(willing.slice(0, width));
    let spears = 0;
    for (const c of body) {
      const thrusts = isOfTheRear(c) && spearOf(c) && (mayAdvance || c.state.place !== 'back');
      if (line.has(c)) moveTo(setting, fight, c, 'line');
      else moveTo(setting, fight, c, thrusts && spears++ < width ? 'spears' : 'back');
    }
  }
  for (const c of members) {
    if (isAble(c)) continue;
    if (keepsBack(c)) moveTo(setting, fight, c, 'back');
    else if (mayAdvance && ground.length === 0) moveTo(setting, fight, c, 'line');
  }
}

/**
 * Allies share a line, unless they come from behind. Once a round's first blow is struck, nobody
 * steps forward by themselves until the next, or a place could be fought from twice.
 */
export function formLines(setting: Setting, fight: Fight, mayAdvance = fight.meleeStep === 'open') {
  if (!hasLines(fight)) return;
  const present = everyone(fight).filter((c) => isUp(c) && !c.state.hidden);
  const faces = Map.groupBy(present, ({ side }) => 2 * side.camp + Number(side.fromBehind));
  for (const members of faces.values()) formFace(setting, fight, members, mayAdvance);
}
