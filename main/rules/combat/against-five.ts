// The attacks that are rolled against 5: every shot, and 5MAIL's melee.
import type { Armour } from '#shared/terms';
import { by } from '../dice/dice';
import type { Play, Setting } from '../play';
import { rollAgainstFive } from '../tasks/five-more';
import { experienceRoll } from '../tasks/tasks';
import { felt, type Modifier, say, sum } from '../telling';
import { armourAgainst, armourLabel, fcWith, form, hasShieldUp, isMissile } from './arms';
import { land, miss } from './blow';
import type { Blow } from './damage';
import type { Fight } from './fight';

const ARMOUR_TO_HIT: Record<Armour, number> = { none: 2, light: 1, medium: 0, heavy: -1 };
const MAX_COVER = 4;

function distance(setting: Setting, { attacker, target }: Blow): Modifier[] {
  const { cover } = target.state;
  const shield = hasShieldUp(setting, target) ? setting.rules.shieldCover : 0;
  return [
    { label: 'range', value: -attacker.state.range },
    { label: 'cover', value: -cover },
    { label: 'shield', value: -Math.min(shield, MAX_COVER - cover) },
  ];
}

export function modifiersAgainstFive(setting: Setting, blow: Blow): Modifier[] {
  const { attacker, target, weapon, charged } = blow;
  const armour = ARMOUR_TO_HIT[armourAgainst(setting, weapon, target)];
  return felt([
    { label: 'FC', value: attacker.fc },
    { label: 'bow', value: fcWith(setting, attacker, weapon) - attacker.fc },
    ...form(setting, attacker, isMissile(weapon) ? 'Missile' : 'Melee'),
    {
      label: armourLabel(setting, weapon, target),
      value: setting.rules.system === '5mail' ? armour : 0,
    },
    { label: 'charge', value: charged ? setting.rules.chargeBonus : 0 },
    ...(isMissile(weapon) ? distance(setting, blow) : []),
    { label: 'GM', value: attacker.state.round.modifier },
  ]);
}

export function attackAgainstFive(play: Play, fight: Fight, blow: Blow): void {
  const { creature } = blow.attacker;
  const task = isMissile(blow.weapon) ? 'Missile' : 'Melee';
  const ask = by(creature, `${task} against ${blow.target.creature.name}`);
  const check = rollAgainstFive(play, ask, modifiersAgainstFive(play, blow));
  const working = () => [say`${sum(check.roll, check.modifiers)} to hit`];
  if (check.result !== 'success') {
    miss(play, blow, working);
    return;
  }
  land(play, fight, blow, working);
  experienceRoll(play, creature, task, check.roll.value);
}
