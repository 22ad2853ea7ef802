// The few words on a card that say how a combatant stands.

import { ammunitionTags } from '#play/supply-tags';
import type { StoredFight } from '#records/stored-fight';
import { limitReached, usesLeft } from '#rules/abilities/limits';
import { nameOf, openWounds, type Power } from '#rules/abilities/powers';
import { timeToMend } from '#rules/characters/wounds';
import { type Combatant, isCharacter, isUp } from '#rules/combat/fight';
import {
  describeObstacle,
  isAloft,
  obstacle,
  phaseOf,
  phaseOrder,
  restraint,
} from '#rules/combat/order';
import { isInTheLine, isOfTheRear } from '#rules/combat/reach';
import type { Setting } from '#rules/play';
import { listAbilities, roundedTimeLeft, writeRule } from '#shared/abilities/write';
import type { Tag } from '#shared/contract/combat';
import type { Change } from '#shared/domain/ability';
import { woundsByName } from '#shared/sheet-words';
import { PHASE_NAMES } from '#shared/terms';
import { capitalised, count, signed } from '#shared/words';

export const ACTING: Tag = { text: 'Acting', tone: 'gold' };

function turnTag({ fight, setting }: StoredFight, c: Combatant, acting: boolean): Tag | null {
  const { casting, round } = c.state;
  const reason = describeObstacle(fight, c);
  if (c.state.standing === 'fled' && isCharacter(c))
    return { text: c.creature.hits > 0 ? 'Withdrawn' : 'Carried off', tone: 'plain' };
  if (!isUp(c))
    return { text: capitalised(reason ?? ''), tone: c.creature.hits > 0 ? 'plain' : 'red' };
  if (casting && !acting) {
    const wait = casting.worksInRound - fight.round;
    return { text: `Casting, lands in ${wait > 0 ? count(wait, 'round') : 'Magic'}`, tone: 'blue' };
  }
  if (round.actedIn) return { text: 'Acted', tone: 'green' };
  // A condition has a tag of its own.
  if (obstacle(fight, c) === 'condition') return null;
  if (reason && (fight.round > 0 || restraint(fight, c)))
    return { text: capitalised(reason), tone: 'plain' };
  if (fight.round === 0) return null;
  const order = phaseOrder(setting.rules);
  const phase = phaseOf(setting, c);
  if (phase === fight.phase) return acting ? ACTING : null;
  const passed = order.indexOf(phase) < order.indexOf(fight.phase);
  return { text: passed ? 'Has not acted' : `Waits for ${PHASE_NAMES[phase]}`, tone: 'plain' };
}

function describePlace(c: Combatant): string | null {
  if (!isUp(c) || c.state.hidden) return null;
  if (isOfTheRear(c)) return isInTheLine(c) ? 'Rear, exposed' : 'In the rear';
  return isInTheLine(c) || c.state.engaged.length > 0 ? null : 'Waiting for a place';
}

function describeChange(change: Change): string {
  switch (change.type) {
    case 'condition':
      return change.condition.name;
    case 'ends':
      return `no longer ${change.name}`;
    case 'dies':
      return 'dies';
    case 'summons':
      return `summons ${change.amount}`;
    case 'loses maximum':
      return `loses ${change.amount} maximum Hits`;
    default:
      return `${change.type} ${change.amount}`;
  }
}

function pendingTags(c: Combatant): Tag[] {
  const { pending } = c.state.phase;
  const drops = isUp(c) && c.creature.hits <= 0;
  const all = [...(drops ? ['drops'] : []), ...pending.map(describeChange)];
  if (all.length === 0) return [];
  const text = `${capitalised([...new Set(all)].join(', '))} as the phase ends`;
  return [{ text, tone: drops || pending.some(({ type }) => type === 'dies') ? 'red' : 'blue' }];
}

export function tagsOf(stored: StoredFight, c: Combatant, acting: boolean): Tag[] {
  const { state, creature } = c;
  const { setting } = stored;
  const tag = (applies: unknown, text: string, tone: Tag['tone'] = 'plain') =>
    applies ? [{ text, tone }] : [];
  const turn = turnTag(stored, c, acting);
  const place = describePlace(c);
  return [
    ...(turn ? [turn] : []),
    ...(place && place !== turn?.text ? tag(true, place) : []),
    ...pendingTags(c),
    ...tag(isAloft(stored.fight, c), 'Flying, out of reach', 'blue'),
    ...tag(
      state.standing === 'down' && creature.hits > 0 && !creature.dead,
      'Stands next phase',
      'green',
    ),
    ...(creature.dead ? [] : creature.conditions).map(
      (one): Tag => ({
        text: [capitalised(one.name), roundedTimeLeft(one)].filter(Boolean).join(', '),
        tone: 'violet',
        note: listAbilities(one.abilities),
      }),
    ),
    ...woundsByName(openWounds(setting, creature)).flatMap(({ label, same: [wound, second] }) =>
      tag(
        !creature.dead,
        wound && !second && !isUp(c) ? `${label}, ${timeToMend(setting, wound)}` : label,
        'red',
      ),
    ),
    ...(creature.dead ? [] : ammunitionTags(setting, creature)),
    ...tag(c.shield?.smashed, 'Shield smashed', 'red'),
    ...tag(state.outranShield && c.shield, 'Shield slung'),
    ...tag(state.cover, `Behind cover −${state.cover}`),
    ...tag(state.range, `Range −${state.range}`),
    ...tag(state.mounted, 'Mounted'),
    ...tag(state.round.modifier, `GM ${signed(state.round.modifier)}`, 'gold'),
  ];
}

/** "2 of 3 left" or "recharging", and nothing for an ability that is never used up. */
export function describeUses(setting: Setting, c: Combatant, power: Power): string {
  const parts = power.limits.flatMap((limit) => {
    if ('uses' in limit) return `${usesLeft(setting, c, power, limit)} of ${limit.uses} left`;
    if (limit.type !== 'recharges') return [];
    return c.state.recharging.includes(power.key) ? 'recharging' : 'ready';
  });
  return parts.join(', ');
}

export const limitTags = (setting: Setting, c: Combatant): Tag[] =>
  c.powers.timed.flatMap((power) => {
    const left = describeUses(setting, c, power);
    if (!left) return [];
    return {
      text: `${nameOf(power) || 'Ability'}: ${left}`,
      tone: limitReached(setting, c, power) ? 'plain' : 'gold',
      note: writeRule(power.ability),
    };
  });
