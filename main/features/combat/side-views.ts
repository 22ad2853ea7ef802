import type { StoredFight } from '#records/stored-fight';
import { openWounds } from '#rules/abilities/powers';
import { maxMana, titleOf } from '#rules/characters/levels';
import { describeFighting } from '#rules/characters/monsters';
import { timeToMend } from '#rules/characters/wounds';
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
  namedGroup,
  withIds,
} from '#rules/combat/fight';
import {
  behindTheSpears,
  describeObstacle,
  obstacle,
  phaseOf,
  phaseOrder,
  restraint,
} from '#rules/combat/order';
import type { TrovePlace } from '#rules/combat/withdraw';
import { planWithdrawal } from '#rules/combat/withdraw';
import { listGroups } from '#rules/log/fights';
import { timeLeft } from '#shared/abilities/write';
import type { CombatantView, PhaseView, SideView, Tag, UnitView } from '#shared/contract/combat';
import { woundsByName } from '#shared/sheet-words';
import { PHASE_NAMES } from '#shared/terms';
import { capitalised, count, listOf, signed } from '#shared/words';
import { nerveOf } from './odds-views';
import { describeIntent } from './turn-view';

const numberOf = (c: Combatant): string => `#${c.group?.number ?? 1}`;

const ACTING: Tag = { text: 'Acting', tone: 'gold' };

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

function tagsOf(stored: StoredFight, c: Combatant, acting: boolean): Tag[] {
  const { state, creature } = c;
  const { setting } = stored;
  const tag = (applies: unknown, text: string, tone: Tag['tone'] = 'plain') =>
    applies ? [{ text, tone }] : [];
  const turn = turnTag(stored, c, acting);
  return [
    ...(turn ? [turn] : []),
    ...tag(isUp(c) && creature.hits <= 0, 'Drops as the phase ends', 'red'),
    ...tag(
      state.standing === 'down' && creature.hits > 0 && !creature.dead,
      'Stands next phase',
      'green',
    ),
    ...creature.conditions.flatMap((one) =>
      tag(
        !creature.dead,
        [capitalised(one.name), timeLeft(one)].filter(Boolean).join(', '),
        'blue',
      ),
    ),
    ...state.phase.pending.flatMap((change) =>
      change.type === 'condition'
        ? tag(true, `${capitalised(change.condition.name)} as the phase ends`, 'blue')
        : tag(change.type === 'dies', 'Dies as the phase ends', 'red'),
    ),
    ...woundsByName(openWounds(setting, creature)).flatMap(({ label, same: [wound, second] }) =>
      tag(
        !creature.dead,
        wound && !second && !isUp(c) ? `${label}, ${timeToMend(setting, wound)}` : label,
        'red',
      ),
    ),
    ...tag(c.shield?.smashed, 'Shield smashed', 'red'),
    ...tag(state.outranShield && c.shield, 'Shield slung'),
    ...tag(state.cover, `Behind cover −${state.cover}`),
    ...tag(state.range, `Range −${state.range}`),
    ...tag(state.mounted, 'Mounted'),
    ...tag(state.round.modifier, `GM ${signed(state.round.modifier)}`, 'gold'),
  ];
}

function combatantView(stored: StoredFight, c: Combatant, acting: boolean): CombatantView {
  const { state, creature } = c;
  const { range, cover, chargeFeet, mounted } = state;
  return {
    id: c.id,
    subject: creature.subject,
    name: creature.name,
    number: numberOf(c),
    hits: creature.hits,
    maxHits: creature.maxHits,
    standing: state.standing,
    dead: creature.dead,
    hidden: state.hidden,
    inReach: isInReach(c),
    fleeing: state.fleeing,
    acted: state.round.actedIn !== null,
    tags: tagsOf(stored, c, acting),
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
    .flatMap((c) => c.tags.filter((tag) => tag.tone !== 'green' && tag !== ACTING));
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
    members: views,
    upCount: members.filter((c) => isUp(c) && c.creature.hits > 0).length,
    sharedTags: members.length > 1 ? sharedTags(views) : [],
  };
  if (source && 'monster' in source) {
    return {
      ...unit,
      title: `Level ${first.level}`,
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
      hits: sum((c) =>
        (c.state.standing === 'fled' && !isCharacter(c)) || c.creature.dead
          ? 0
          : Math.max(0, c.creature.hits),
      ),
      maxHits: sum((c) => c.creature.maxHits),
      nerve: nerveOf(stored, side),
      withdrawal: planWithdrawal(stored.fight, side, trove),
      units: inGroups(members).map((group) => unitView(stored, group, due, actor)),
    };
  });
}

export function phaseViews({ fight, setting }: StoredFight): PhaseView[] {
  const present = everyone(fight).filter(
    (c) => isUp(c) || (c.state.round.actedIn && isEnlisted(c)),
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
