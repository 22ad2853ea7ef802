import type { StoredFight } from '#records/stored-fight';
import { followsMain, mainEffect, targetOfAction } from '#rules/abilities/aims';
import type { Cause } from '#rules/abilities/effects';
import { nameOf } from '#rules/abilities/powers';
import { describeSpell } from '#rules/characters/spells';
import { modifiersAgainstFive } from '#rules/combat/against-five';
import { BARE_HANDS, isAttack, isMissile, usableWeapons } from '#rules/combat/arms';
import { blowOf, isOpposed, isSureHit } from '#rules/combat/attack';
import { type Declaration, declarationRefusal } from '#rules/combat/declare';
import {
  areEnemies,
  type Combatant,
  everyone,
  inGroups,
  isInReach,
  isUp,
  isWorthAttacking,
  membersOf,
  sameGroup,
  targetOf,
} from '#rules/combat/fight';
import { lostTarget } from '#rules/combat/lost-target';
import { opposedModifiers } from '#rules/combat/opposed';
import {
  effectsOfIntent,
  isDeed,
  mutualWith,
  needsTarget,
  phaseOfAction,
  powerOf,
  spellOf,
} from '#rules/combat/order';
import { isHeldBack, isScreened } from '#rules/combat/reach';
import { remindersFor, turnRefusal } from '#rules/combat/turn';
import { targetsOfIntent, victimsOf } from '#rules/combat/victims';
import { by } from '#rules/dice/dice';
import { rollQuestion } from '#rules/dice/real-dice';
import { describeLostTarget, MOVE_VERBS } from '#rules/log/fights';
import { terms } from '#rules/log/words';
import type { Modifier } from '#rules/modifiers';
import { attackOdds } from '#rules/odds/attack-odds';
import { effectOdds } from '#rules/odds/harm-odds';
import { writeRule } from '#shared/abilities/write';
import type { ActionOption, TurnView } from '#shared/contract/combat';
import type { Effect } from '#shared/domain/ability';
import type { Action } from '#shared/domain/fight';
import { capitalised, listOf } from '#shared/words';
import { savesAfterBlow, savesAgainst } from './odds-views';
import { describeUses } from './tags';

const VERBS: Record<Exclude<Action, 'cast' | 'use'>, string> = {
  ...MOVE_VERBS,
  attack: 'attacks',
  charge: 'charges',
  shoot: 'shoots at',
  close: 'closes with',
};

/** "attacks Skeleton #4", or nothing for want of a target. */
export function describeIntent({ fight, setting }: StoredFight, c: Combatant): string {
  const { action } = c.state.intent;
  const names = targetsOfIntent(setting, fight, c).map((target) => target.creature.name);
  const whom = names.length > 3 ? `${names.length} targets` : listOf(names);
  if (action === 'cast') return `casts ${spellOf(c)?.name}${whom && ` on ${whom}`}`;
  const power = powerOf(c);
  if (action === 'use')
    return `uses ${(power && nameOf(power)) || 'an ability'}${whom && ` on ${whom}`}`;
  if (!needsTarget(action)) return VERBS[action];
  return whom && `${VERBS[action]} ${whom}`;
}

function optionsFor({ fight, setting }: StoredFight, c: Combatant): ActionOption[] {
  const { intent } = c.state;
  const weapons = usableWeapons(c);
  const melee = weapons.filter((weapon) => !isMissile(weapon));
  const option = (label: string, declaration: Declaration, note = ''): ActionOption => ({
    label,
    note,
    ...declaration,
    phase: phaseOfAction(declaration.action),
    refusal: declarationRefusal(setting, fight, c, declaration),
    current:
      intent.action === declaration.action &&
      (declaration.weaponId ?? intent.weaponId) === intent.weaponId &&
      (declaration.spellId ?? null) === intent.spellId &&
      (declaration.power ?? null) === intent.power,
  });
  return [
    // First, since they are what the list is most often opened for.
    ...c.powers.timed
      .filter(({ moment }) => moment === 'as an action')
      .map((power) => {
        const left = describeUses(setting, c, power);
        return option(
          `Use ${nameOf(power) || 'an ability'}${left && ` (${left})`}`,
          { action: 'use', power: power.key },
          writeRule(power.ability, 'as an action'),
        );
      }),
    ...(melee.length > 0 ? melee : [BARE_HANDS]).map((w) =>
      option(`Attack with ${w.name}`, { action: 'attack', weaponId: w.id }),
    ),
    option('Charge', { action: 'charge' }),
    option('Draw and only defend', { action: 'defend' }),
    ...weapons
      .filter(isMissile)
      .map((w) => option(`Shoot with ${w.name}`, { action: 'shoot', weaponId: w.id })),
    option('Close to melee', { action: 'close' }),
    option('Leave the melee', { action: 'leave' }),
    option('Move, or do something else', { action: 'move' }),
    option('Run at twice speed', { action: 'run' }),
    option('Flee the fight', { action: 'flee' }),
    ...c.creature.spells.map((spell) =>
      option(`Cast ${spell.name}`, { action: 'cast', spellId: spell.id }, describeSpell(spell)),
    ),
  ];
}

function attackDetails(stored: StoredFight, c: Combatant, target: Combatant) {
  const { fight, setting } = stored;
  const blow = blowOf(c, target);
  const mutual = mutualWith(setting, fight, c) !== undefined;
  const opposed = isOpposed(setting, blow);
  const die = opposed ? setting.rules.opposedRoll : 'd6';
  const sum = (modifiers: Modifier[]) => `${die} ${terms(modifiers)}`.trim();
  const thrower = opposed && target.creature.played && !c.creature.played ? target : c;
  const odds = attackOdds(setting, fight, c);
  const against = opposed
    ? `against ${sum(opposedModifiers(setting, mutual ? blowOf(target, c) : blow, mutual))}`
    : 'needs 5';
  const own = opposed ? opposedModifiers(setting, blow, true) : modifiersAgainstFive(setting, blow);
  return {
    mutual,
    working: `${blow.weapon.name}: ${isSureHit(blow) ? 'hits without a roll' : `${sum(own)}, ${against}`}`,
    die: isSureHit(blow) ? null : rollQuestion(die, by(thrower.creature, '')),
    saves: [
      ...savesAfterBlow(stored, c, target),
      ...(mutual ? savesAfterBlow(stored, target, c) : []),
    ],
    wounds: odds?.wounds ?? [],
    odds: [
      ...(odds
        ? [
            { chance: odds.hit, label: 'to hit' },
            { chance: odds.drop, label: 'to drop' },
          ]
        : []),
      ...(odds && odds.hitBack !== null ? [{ chance: odds.hitBack, label: 'to be hit' }] : []),
    ],
  };
}

/** Everyone's save, and the chance to drop the first of them, who is named if there are more. */
function deedOdds(stored: StoredFight, c: Combatant) {
  const { fight, setting } = stored;
  const { action } = c.state.intent;
  const targets = isDeed(action) ? targetsOfIntent(setting, fight, c) : [];
  const [target, another] = targets;
  if (!target) return { odds: [], saves: [], wounds: [] };
  const all = effectsOfIntent(c);
  const main = mainEffect(setting, all);
  const effects = all.filter(
    (one) => one === main || targetOfAction(setting, one).whom !== 'oneself',
  );
  const cause: Cause = { how: action === 'cast' ? 'spell' : 'ability', name: '', user: c, harm: 0 };
  const victims = (effect: Effect) =>
    followsMain(setting, effect, main)
      ? targets
      : victimsOf(setting, fight, c, effect, targetOfAction(setting, effect), targets);
  const { drop, wounds } = effectOdds(setting, effects, target, cause);
  const { name } = target.creature;
  return {
    odds: drop === null ? [] : [{ chance: drop, label: another ? `to drop ${name}` : 'to drop' }],
    saves: effects.flatMap((effect) => savesAgainst(stored, effect, victims(effect), cause)),
    wounds: wounds.length > 0 ? [{ name, odds: wounds }] : [],
  };
}

export function turnView(stored: StoredFight, c: Combatant, due: Combatant[]): TurnView {
  const { fight, setting } = stored;
  const { action } = c.state.intent;
  const { name } = c.creature;
  const target = isUp(c) && isAttack(action) ? targetOf(fight, c) : undefined;
  const spell = action === 'cast' ? spellOf(c) : undefined;
  const power = action === 'use' ? powerOf(c) : undefined;
  const details = target
    ? attackDetails(stored, c, target)
    : {
        mutual: false,
        working: spell
          ? describeSpell(spell)
          : power
            ? writeRule(power.ability, 'as an action')
            : '',
        die: null,
        ...deedOdds(stored, c),
      };
  const fellows = everyone(fight).filter((other) => sameGroup(c, other) && isUp(other));
  const blows =
    c.attacks > 1 && target
      ? ` (attack ${Math.min(c.attacks, c.state.round.blows + 1)} of ${c.attacks})`
      : '';
  const deed = details.mutual
    ? `and ${target?.creature.name} trade blows`
    : describeIntent(stored, c) || (isHeldBack(c) ? 'waits behind the line' : 'has no target');
  const isFoe = (other: Combatant) =>
    areEnemies(c, other) && isWorthAttacking(other) && !isScreened(c, other);
  const inReach = fight.sides
    .flatMap((side) => inGroups(membersOf(fight, side)).flat())
    .filter((other) => other !== c && isInReach(other));
  const lost = isUp(c) ? lostTarget(fight, c) : null;
  const begins = spell && spell.rounds > 0 && !c.state.casting;

  return {
    ...details,
    actorId: c.id,
    name,
    title: isUp(c) ? `${name} ${deed}${blows}` : name,
    verb: target ? 'Roll for me' : spell ? (begins ? 'Begin casting' : 'Cast') : 'Do it',
    refusal: fight.round === 0 ? null : turnRefusal(setting, fight, c),
    canAct: isUp(c) && fight.round > 0,
    action,
    isAttack: target !== undefined,
    attacksLeft: target ? (action === 'shoot' ? 1 : c.attacks - c.state.round.blows) : 0,
    reminders: isUp(c) ? remindersFor(c).map(capitalised) : [],
    group:
      c.group && fellows.length > 1
        ? {
            name: c.group.name,
            ids: fellows.map(({ id }) => id),
            due: due.filter((other) => sameGroup(c, other)).length,
          }
        : null,
    options: isUp(c) ? optionsFor(stored, c) : [],
    targetIds: targetsOfIntent(setting, fight, c).map(({ id }) => id),
    foeIds: everyone(fight)
      .filter(isFoe)
      .map(({ id }) => id),
    legalTargets: {
      foeIds: inReach.filter(isFoe).map(({ id }) => id),
      otherIds: inReach.filter((other) => !isFoe(other)).map(({ id }) => id),
    },
    lostTarget: lost && describeLostTarget(lost),
    targets: isDeed(action) ? 'many' : needsTarget(action) ? 'one' : 'none',
  };
}
