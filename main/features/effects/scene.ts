// Who is there to be chosen.

import type { QueryContext } from '#play/context';
import { loadBearer } from '#play/creatures';
import { fightAtHand } from '#play/fights/editing';
import { fieldOf } from '#play/fights/other-fights';
import { campaignRow } from '#records/campaign';
import { livingCharacters, loadCharacter } from '#records/characters';
import { runningFights } from '#records/fights';
import { groupsOf, isSplit } from '#records/groups';
import { hasParty, loadMap } from '#records/maps';
import { loadMonster, type Resident } from '#records/monsters';
import { livingIn } from '#records/residents';
import type { Bearer } from '#rules/abilities/powers';
import { type Deed, deedsOf } from '#rules/characters/deeds';
import { type Combatant, everyone, isInReach, monsterOf } from '#rules/combat/fight';
import type { Group } from '#rules/expeditions/groups';
import { roomAtHand } from '#rules/holdings/ways';
import type { CreatureAtHand, PowerView } from '#shared/contract/effects';
import type { Parsed } from '#shared/contract/index';
import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import { Plan } from '#shared/map/plan';
import { refuse } from '#shared/refusal';
import { keyOf, type Subject } from '#shared/subject';

function entry(creature: Creature, details: Partial<CreatureAtHand> & { side: string }) {
  const { subject, name, conditions, dead } = creature;
  return { subject, name, conditions, combatantId: null, group: null, inReach: !dead, ...details };
}

const ofCombatant = (c: Combatant): CreatureAtHand =>
  entry(c.creature, {
    side: c.side.name,
    combatantId: c.id,
    group: c.group && { ...c.group, label: monsterOf(c)?.label ?? '' },
    inReach: isInReach(c),
  });

/** Each waiting group is a side of its own, so that what falls on the party passes it by. */
function ofCharacter(character: Character, waiting: Group[]): CreatureAtHand {
  const group = waiting.find(({ members }) => members.some(({ id }) => id === character.id));
  const side = group ? `With ${group.members[0]?.name}` : 'Party';
  return entry(character, { side: character.standing === 'active' ? side : 'Away' });
}

function ofResident({ monster, block }: Resident): CreatureAtHand {
  const { groupId: id, number, label } = monster;
  const group = { id, name: block.plural, kind: block.name, number, label };
  return entry(monster, { side: 'Residents', group });
}

function partysRoom({ db }: QueryContext): number | undefined {
  const { holdingId } = campaignRow.get(db, 1);
  if (holdingId === null || !hasParty(db, holdingId)) return undefined;
  const map = loadMap(db, holdingId);
  return roomAtHand(map, new Plan(map));
}

export function creaturesAtHand(ctx: QueryContext, scene: Parsed<'creatures.atHand'>) {
  const { db } = ctx;
  const combatantsOf = (id: number) => everyone(fightAtHand(ctx, id).fight).map(ofCombatant);
  if (scene.fightId !== null) return combatantsOf(scene.fightId);

  const found = new Map<string, CreatureAtHand>();
  const add = (all: CreatureAtHand[]) => {
    for (const one of all) if (!found.has(keyOf(one.subject))) found.set(keyOf(one.subject), one);
  };
  for (const { id } of runningFights(db)) add(combatantsOf(id).filter(({ inReach }) => inReach));
  const waiting = isSplit(db) ? groupsOf(db).slice(1) : [];
  add(livingCharacters(db).map((character) => ofCharacter(character, waiting)));
  const roomId = scene.roomId ?? partysRoom(ctx);
  if (roomId) add(livingIn(db, roomId).map(ofResident));
  for (const { type, id } of scene.chosen.filter((subject) => !found.has(keyOf(subject))))
    add([
      type === 'character'
        ? ofCharacter(loadCharacter(db, id), waiting)
        : ofResident(loadMonster(db, id)),
    ]);
  return [...found.values()];
}

/** A creature as it stands, under the rules of any fight that it is in. Only to be looked at. */
export function lookAt(ctx: QueryContext, subject: Subject) {
  const field = fieldOf(ctx, subject);
  if (!field) return { setting: ctx, bearer: loadBearer(ctx, subject).bearer, fighting: null };
  const stored = fightAtHand(ctx, field.fightId);
  const c = stored.combatant(field.id);
  return { setting: stored.setting, bearer: c, fighting: { c, fight: stored.fight } };
}

export const deedOf = (user: Bearer, power: PowerView['power']): Deed =>
  deedsOf(user).find((deed) =>
    'spellId' in power
      ? 'spell' in deed && deed.spell.id === power.spellId
      : 'power' in deed && deed.power.key === power.key,
  ) ?? refuse(`${user.creature.name} no longer has that.`);
