// The attacks that are rolled against 5: every shot, and 5MAIL's melee.

import { WORST_COVER } from '#shared/domain/fight';
import type { Armour } from '#shared/terms';
import { addBonuses } from '../abilities/bonuses';
import { by } from '../dice/dice';
import { type Modifier, note } from '../modifiers';
import type { Play, Setting } from '../play';
import { rollAgainstFive } from '../tasks/five-more';
import { experienceRoll } from '../tasks/tasks';
import { addOwnModifiers, armourAgainst, armourLabel, hasShieldUp, isMissile } from './arms';
import { land, miss } from './blow';
import { addAimBonuses, type Blow, dealing } from './damage';
import type { Fight } from './fight';
import { effectsOf } from './weapon-effects';

const ARMOUR_TO_HIT: Record<Armour, number> = { none: 2, light: 1, medium: 0, heavy: -1 };

function addDistance(modifiers: Modifier[], setting: Setting, { attacker, target }: Blow): void {
  const { cover } = target.state;
  const shield = hasShieldUp(target) ? setting.rules.shieldCover : 0;
  note(modifiers, 'range', -attacker.state.range);
  note(modifiers, 'cover', -cover);
  note(modifiers, 'shield', -Math.min(shield, WORST_COVER - cover));
}

export function modifiersAgainstFive(setting: Setting, blow: Blow): Modifier[] {
  const { attacker, target, weapon, charged } = blow;
  const isShot = isMissile(weapon);
  const modifiers: Modifier[] = [];
  note(modifiers, 'FC', attacker.fc);
  note(modifiers, weapon.kind, effectsOf(setting, weapon).fc);
  addBonuses(modifiers, attacker, 'FC', dealing(blow));
  addOwnModifiers(modifiers, attacker, isShot ? 'Missile' : 'Melee', dealing(blow));
  addAimBonuses(modifiers, blow);
  if (setting.rules.system === '5mail')
    note(
      modifiers,
      armourLabel(setting, weapon, target),
      ARMOUR_TO_HIT[armourAgainst(setting, weapon, target)],
    );
  if (charged) note(modifiers, 'charge', setting.rules.chargeBonus);
  if (isShot) addDistance(modifiers, setting, blow);
  note(modifiers, 'GM', attacker.state.round.modifier);
  return modifiers;
}

export function attackAgainstFive(play: Play, fight: Fight, blow: Blow): void {
  const { creature } = blow.attacker;
  const task = isMissile(blow.weapon) ? 'Missile' : 'Melee';
  const ask = by(creature, `${task} against ${blow.target.creature.name}`);
  const check = rollAgainstFive(play, ask, modifiersAgainstFive(play, blow));
  const attempt = { by: 'roll', check } as const;
  if (check.result !== 'success') {
    miss(play, blow, attempt);
    return;
  }
  blow.natural = check.roll.value === 6;
  land(play, fight, blow, attempt);
  experienceRoll(play, creature, task, check.roll.value);
}
