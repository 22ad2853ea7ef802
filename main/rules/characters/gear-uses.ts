// Charges and daily uses, as the GM sees and sets them. Of a stack, only the one on top has been used.
import { writeRule } from '#shared/abilities/write';
import type { AbilityView, UsesLeft } from '#shared/contract/party';
import type { Ability, Uses } from '#shared/domain/ability';
import type { Creature } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { refuse } from '#shared/refusal';
import { leftOf } from '../abilities/limits';
import { limitsOf, type Power, powersOf, powersOfGear } from '../abilities/powers';
import { nextDawn } from '../dawn';
import type { Setting } from '../play';

const slotOf = ({ gearId, slot, key }: Power): string => (gearId === null ? key : slot);

const countsOf = (setting: Setting, power: Power, uses: Uses): UsesLeft[] =>
  limitsOf(power.ability).flatMap((limit) =>
    limit.type === 'charges' || limit.type === 'a day'
      ? { type: limit.type, left: leftOf(setting, limit, uses, slotOf(power)), of: limit.uses }
      : [],
  );

const viewsOf = (setting: Setting, powers: Power[], uses: Uses): AbilityView[] =>
  powers.map((power) => ({
    ability: power.ability,
    key: power.key,
    counts: countsOf(setting, power, uses),
  }));

const ownPowers = (setting: Setting, creature: Creature): Power[] =>
  powersOf(setting, { ...creature, gear: [], wounds: [], conditions: [] }).all;

export const gearPowers = (setting: Setting, gear: Gear): AbilityView[] =>
  viewsOf(setting, powersOfGear(gear), gear.uses);

export const techniquesOf = (setting: Setting, creature: Creature): AbilityView[] =>
  viewsOf(setting, ownPowers(setting, creature), creature.uses);

/** `line` is the ability's place among those of its item or character. */
type Wanted = { line: number } & Omit<UsesLeft, 'of'>;

function withLeft(setting: Setting, powers: Power[], uses: Uses, wanted: Wanted): Uses {
  const { line, type, left } = wanted;
  const power = powers[line];
  const most = power && countsOf(setting, power, uses).find((count) => count.type === type)?.of;
  if (!power || !most) refuse('That ability is no longer counted.');
  if (left > most) refuse(`It has at most ${most}. To give it more, change its line.`, 'left');
  const until = type === 'a day' ? nextDawn(setting) : null;
  return { ...uses, [`${slotOf(power)}/${type}`]: { count: most - left, until } };
}

export function setTechniqueLeft(setting: Setting, creature: Creature, wanted: Wanted): void {
  creature.uses = withLeft(setting, ownPowers(setting, creature), creature.uses, wanted);
}

const hasEmptyTop = (setting: Setting, gear: Gear): boolean =>
  gear.quantity > 1 &&
  gearPowers(setting, gear).some(({ counts }) =>
    counts.some(({ type, left }) => type === 'charges' && left === 0),
  );

/** As when it is emptied in play, one of a stack is then gone and the next is full. */
export function withGearLeft(setting: Setting, gear: Gear, wanted: Wanted): Gear {
  const set = { ...gear, uses: withLeft(setting, powersOfGear(gear), gear.uses, wanted) };
  return hasEmptyTop(setting, set) ? { ...gear, quantity: gear.quantity - 1, uses: {} } : set;
}

const isCounted = ({ ability }: Power): boolean => limitsOf(ability).some((one) => 'uses' in one);

const isSame = (a: Ability, b: Ability): boolean =>
  writeRule(a) === writeRule(b) || (a.name !== '' && a.name === b.name);

/** A line keeps its count wherever it moves, and reworded lines take those that are left, in order. */
function usesCarriedOver(before: Gear, after: Gear): Uses {
  const unclaimed = powersOfGear(before).filter(isCounted);
  const claim = (at: number) => (at < 0 ? undefined : unclaimed.splice(at, 1)[0]);
  const powers = powersOfGear(after).filter(isCounted);
  const same = powers.map(({ ability }) =>
    claim(unclaimed.findIndex((old) => isSame(old.ability, ability))),
  );
  const entries = powers.flatMap(({ slot }, i) => {
    const old = same[i] ?? claim(0);
    return ['charges', 'a day'].flatMap((type) => {
      const used = old && before.uses[`${old.slot}/${type}`];
      return used ? [[`${slot}/${type}`, used] as const] : [];
    });
  });
  return Object.fromEntries(entries);
}

/** An empty bottle whose quantity is raised becomes that many full ones. */
export function usesAfterEdit(setting: Setting, before: Gear, after: Gear): Uses {
  const uses = usesCarriedOver(before, after);
  return hasEmptyTop(setting, { ...after, uses }) ? {} : uses;
}
