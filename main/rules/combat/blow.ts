import { resist } from '../abilities/defences';
import { by } from '../dice/dice';
import type { Attempt, Damage } from '../log/blows';
import type { Modifier } from '../modifiers';
import type { Play } from '../play';
import { type Check, rollAgainstFive } from '../tasks/five-more';
import { experienceRoll } from '../tasks/tasks';
import { addOwnModifiers, blocksWith, isMissile } from './arms';
import { type Blow, facing, rollDamage } from './damage';
import { areEnemies, type Combatant, type Fight, sameGroup, type Weapon, withIds } from './fight';
import { harm, postpone, spoilShot } from './harm';
import { strikesFirst } from './order';
import { afterBlow } from './triggers';
import { effectsOf } from './weapon-effects';

const SMASHING_DAMAGE = 7;

/** A sword's hit may be dealt to any engaged enemy. Only a player is asked. */
function chooseVictim(play: Play, fight: Fight, { attacker, target, weapon }: Blow): Combatant {
  if (!effectsOf(play, weapon).cutsAnyEngaged || !attacker.creature.played) return target;
  const others = withIds(fight, attacker.state.engaged).filter(
    (c) => c !== target && areEnemies(c, attacker) && c.creature.hits > 0,
  );
  // Among foes of one kind the roll would have been the same, so the choice of target said it all.
  if (others.every((c) => sameGroup(c, target))) return target;
  const options = [target, ...others];
  const labels = options.map(({ creature }) => `${creature.name} (${creature.hits})`);
  return (
    options[
      play.dice.choose(`Whom does ${attacker.creature.name}’s ${weapon.kind} cut?`, labels)
    ] ?? target
  );
}

interface Block {
  using: 'shield' | Weapon['kind'];
  holds: boolean;
  check?: Check;
}

/** A shield meets the first hit it can, and is spent for the round even if it fails. */
function meetBlow(play: Play, blow: Blow): Block | null {
  const { target, weapon, tied } = blow;
  const using = blocksWith(play, target);
  if (
    !using ||
    target.state.round.blocked ||
    isMissile(weapon) ||
    effectsOf(play, weapon).ignoresShields
  )
    return null;
  if (play.rules.system === 'fightmore' && !tied) return null;
  target.state.round.blocked = true;
  if (play.rules.system === 'fightmore') return { using, holds: true };
  const modifiers: Modifier[] = [];
  addOwnModifiers(modifiers, target, 'Shield Block', facing(blow));
  const check = rollAgainstFive(play, by(target.creature, 'Shield Block'), modifiers);
  return { using, holds: check.result === 'success', check };
}

const described = ({ attacker, target }: Blow, attempt: Attempt) => ({
  who: attacker.creature,
  target: target.creature,
  attempt,
});

function strikeShield(play: Play, blow: Blow, { using, check }: Block, attempt: Attempt): void {
  const { target } = blow;
  const breakable = play.rules.shieldSmashing && using === 'shield' && !target.shield?.magic;
  const damage = breakable ? rollDamage(play, blow, 'shield') : undefined;
  if (damage && damage.amount >= SMASHING_DAMAGE) target.state.phase.shieldSmashed = true;
  play.log?.({ type: 'blowBlocked', ...described(blow, attempt), using, block: check, damage });
  if (check) experienceRoll(play, target.creature, 'Shield Block', check.roll.value);
}

/** A hit that nothing stopped. `damage` and a failed `block` are given if they were rolled. */
export function wound(
  play: Play,
  fight: Fight,
  blow: Blow,
  dealt: number,
  attempt: Attempt,
  rolls?: { damage: Damage; block: Check | undefined },
): void {
  const { target } = blow;
  const { amount, healing, resisted } = resist(target, dealt, blow.kinds);
  const drops = target.creature.hits > 0 && amount >= target.creature.hits;
  play.log?.({
    type: 'blowLanded',
    ...described(blow, attempt),
    ...rolls,
    amount,
    drops,
    ...(resisted.length > 0 && { resisted }),
  });
  const inMelee = !isMissile(blow.weapon);
  harm(play, fight, target, amount, blow.kinds, inMelee);
  if (healing > 0) postpone(target, { type: 'regains', amount: healing });
  // In 5MAIL being hit is enough; in FIGHTMORE it takes damage.
  if (inMelee && play.rules.system === '5mail') spoilShot(play, target);
  if (amount > 0) afterBlow(play, fight, blow, amount);
}

/** Everything that follows a successful attack roll. */
export function land(play: Play, fight: Fight, aimed: Blow, attempt: Attempt): void {
  const target = chooseVictim(play, fight, aimed);
  const blow = target === aimed.target ? aimed : { ...aimed, target };
  const block = meetBlow(play, blow);
  if (block?.holds) {
    strikeShield(play, blow, block, attempt);
    return;
  }
  const damage = rollDamage(play, blow, 'body');
  wound(play, fight, blow, damage.amount, attempt, { damage, block: block?.check });
}

/** A blow that has won its exchange lands now, unless spears strike first. */
export function prevail(play: Play, fight: Fight, blow: Blow, attempt: Attempt): void {
  const { attacker, target, weapon, tied, charged, natural } = blow;
  if (fight.meleeStep !== 'spears' || strikesFirst(play, attacker)) {
    land(play, fight, blow, attempt);
    return;
  }
  attacker.state.round.heldBlow = {
    targetId: target.id,
    weaponId: weapon.id,
    tied,
    charged,
    natural,
  };
  play.log?.({ type: 'blowHeld', ...described(blow, attempt) });
}

export function miss(play: Play, blow: Blow, attempt: Attempt): void {
  play.log?.({ type: 'blowMissed', ...described(blow, attempt) });
}
