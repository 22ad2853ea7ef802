import type { StoredFight } from '#records/stored-fight';
import { hasCondition } from '#rules/abilities/conditions';
import { nameOf, type Power } from '#rules/abilities/powers';
import { maxMana, titleOf } from '#rules/characters/levels';
import { describeFighting } from '#rules/characters/monsters';
import { DISARMED } from '#rules/combat/adjust';
import { weaponOf } from '#rules/combat/arms';
import {
  type Combatant,
  everyone,
  type Group,
  inGroups,
  isCharacter,
  isEnlisted,
  isInReach,
  isUp,
  membersOf,
  monsterOf,
  namedGroup,
  withIds,
} from '#rules/combat/fight';
import {
  behindTheSpears,
  describeObstacle,
  phaseOf,
  phaseOrder,
  restraint,
} from '#rules/combat/order';
import { isHeldBack, isInTheLine, isOfTheRear } from '#rules/combat/reach';
import type { TrovePlace } from '#rules/combat/withdraw';
import { planWithdrawal } from '#rules/combat/withdraw';
import { listGroups } from '#rules/log/fights';
import type { CombatantView, PhaseView, SideView, UnitView } from '#shared/contract/combat';
import type { Ability } from '#shared/domain/ability';
import { listOf } from '#shared/words';
import { nerveOf } from './odds-views';
import { ACTING, limitTags, tagsOf } from './tags';
import { describeIntent } from './turn-view';

const numberOf = (c: Combatant): string => monsterOf(c)?.label || `#${c.group?.number ?? 1}`;

const holdsWeapon = ({ weapons }: Combatant): boolean =>
  weapons.some(({ kind }) => kind !== 'natural' && kind !== 'unarmed');

const isReminder = ({ ability }: Power): boolean => ability.type === 'reminder';

/** A card may have room only for the first, so a word such as "flies" leads and mere traits come last. */
function rankOf(power: Power): number {
  if (power.quality) return power.quality === 'sees in the dark' ? 3 : -1;
  if (power.moment !== null) return 1;
  if (isReminder(power)) return 0;
  return power.ability.type === 'is' ? 3 : 2;
}

/** A condition or a wound has a tag, so only its reminders are added to the rest. */
function abilitiesOf([first, ...rest]: Group): Ability[] {
  const isShown = (power: Power) =>
    !power.source || (rest.length === 0 && (power.gearId !== null || isReminder(power)));
  return first.powers.all
    .filter(isShown)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((power) => ({ ...power.ability, name: nameOf(power) }));
}

function combatantView(stored: StoredFight, c: Combatant, acting: boolean): CombatantView {
  const { state, creature } = c;
  const { range, cover, chargeFeet, mounted } = state;
  return {
    id: c.id,
    subject: creature.subject,
    name: creature.name,
    number: numberOf(c),
    label: monsterOf(c)?.label ?? '',
    hits: creature.hits,
    maxHits: creature.maxHits,
    standing: state.standing,
    dead: creature.dead,
    hidden: state.hidden,
    inReach: isInReach(c),
    rear: isOfTheRear(c),
    inLine: isInTheLine(c),
    fleeing: state.fleeing,
    acted: state.round.actedIn !== null,
    tags: tagsOf(stored, c, acting),
    uses: isUp(c) ? limitTags(stored.setting, c) : [],
    disarmed: hasCondition(creature, DISARMED) || (holdsWeapon(c) ? false : null),
    intent: isUp(c) ? describeIntent(stored, c) : '',
    engagedWith: withIds(stored.fight, state.engaged).map(({ id, creature: { name } }) => ({
      id,
      name,
    })),
    conditions: creature.conditions.map(({ name }) => name),
    settings: { range, cover, chargeFeet, mounted, modifier: state.round.modifier },
  };
}

function engagementOf({ fight }: StoredFight, members: Combatant[]): string {
  const enemies = withIds(fight, [...new Set(members.flatMap((c) => c.state.engaged))]);
  if (members.length === 1)
    return enemies.length > 0
      ? `Engaged with ${listOf(enemies.map(({ creature }) => creature.name))}`
      : '';
  const clauses = enemies.map((enemy) => {
    const on = members.filter((c) => c.state.engaged.includes(enemy.id));
    return `${on.length > 4 ? on.length : on.map(numberOf).join(' ')} on ${enemy.creature.name}`;
  });
  return clauses.join(' · ');
}

function sharedTags(members: CombatantView[]): UnitView['sharedTags'] {
  const tags = members
    .filter(({ standing }) => standing === 'up')
    .flatMap((c) => [...c.tags, ...c.uses])
    .filter((tag) => tag.tone !== 'green' && tag !== ACTING);
  return [...Map.groupBy(tags, ({ text }) => text).values()].flatMap((same) =>
    same[0] ? { ...same[0], count: same.length } : [],
  );
}

function unitView(
  stored: StoredFight,
  members: Group,
  due: Combatant[],
  actor?: Combatant,
): UnitView {
  const [first] = members;
  const source = stored.sourceOf(first);
  const views = members.map((c) => combatantView(stored, c, c === actor));
  const unit = {
    name: namedGroup(members).name,
    engagement: engagementOf(stored, members),
    dueId: due.find((c) => members.includes(c))?.id ?? null,
    abilities: abilitiesOf(members),
    members: views,
    upCount: members.filter((c) => isUp(c) && c.creature.hits > 0).length,
    sharedTags: members.length > 1 ? sharedTags(views) : [],
  };
  if (source && 'monster' in source) {
    return {
      ...unit,
      title: `${members.length === 1 && source.monster.label ? `${source.block.name}, level` : 'Level'} ${first.level}`,
      detail: describeFighting(stored.setting.rules, source.block),
      monsters: { groupId: source.monster.groupId, block: source.block },
    };
  }
  const mana = source ? maxMana(source.character) : 0;
  const detail = [
    `FC ${first.fc}`,
    weaponOf(first).name,
    first.armour !== 'none' && `${first.armour} armour`,
    first.shield && 'shield',
    mana > 0 && `mana ${first.creature.mana} of ${mana}`,
  ];
  return {
    ...unit,
    title: source ? titleOf(source.character) : '',
    detail: detail.filter(Boolean).join(' · '),
    monsters: null,
  };
}

export function sideViews(
  stored: StoredFight,
  trove: TrovePlace | undefined,
  due: Combatant[],
  actor?: Combatant,
): SideView[] {
  return stored.fight.sides.map((side) => {
    const members = membersOf(stored.fight, side);
    const sum = (measure: (c: Combatant) => number) =>
      members.reduce((total, c) => total + measure(c), 0);
    return {
      id: side.id,
      name: side.name,
      camp: side.camp,
      fromBehind: side.fromBehind,
      hits: sum((c) =>
        (c.state.standing === 'fled' && !isCharacter(c)) || c.creature.dead
          ? 0
          : Math.max(0, c.creature.hits),
      ),
      maxHits: sum((c) => c.creature.maxHits),
      nerve: nerveOf(stored, side),
      withdrawal: planWithdrawal(stored.setting, stored.fight, side, trove),
      units: inGroups(members).map((group) => unitView(stored, group, due, actor)),
    };
  });
}

export function phaseViews({ fight, setting }: StoredFight): PhaseView[] {
  // Those who are held back would crowd out the few who act, and their cards say as much.
  const present = everyone(fight).filter((c) =>
    c.state.round.actedIn ? isEnlisted(c) : isUp(c) && !isHeldBack(c),
  );
  const later = new Set(fight.round > 0 ? behindTheSpears(setting, fight) : []);
  const reasonOf = (c: Combatant) =>
    !c.state.round.actedIn && (fight.round > 0 || restraint(fight, c))
      ? describeObstacle(fight, c)
      : null;
  const stateOf = (c: Combatant) => {
    if (c.state.round.actedIn) return 'acted';
    if (reasonOf(c)) return 'unable';
    return later.has(c) ? 'later' : 'waiting';
  };
  return phaseOrder(setting.rules).map((phase) => {
    const here = present.filter((c) => phaseOf(setting, c) === phase);
    const entries = inGroups(here)
      .flatMap((group) => [...Map.groupBy(group, (c) => reasonOf(c) ?? stateOf(c)).values()])
      .flatMap(inGroups)
      .map((alike): PhaseView['entries'][number] => {
        const [first] = alike;
        const name = listGroups([namedGroup(alike)]);
        return { id: first.id, name, state: stateOf(first), reason: reasonOf(first) };
      });
    return { phase, entries, waiting: here.filter((c) => stateOf(c) === 'waiting').length };
  });
}
