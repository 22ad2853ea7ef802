import type { Character } from '#shared/domain/character';
import { blankState, type CombatantState, isPartySide, PARTY_CAMP } from '#shared/domain/fight';
import type { Monster, StatBlock } from '#shared/domain/monster';
import { isOneOf, WEAPONS } from '#shared/terms';
import { bearerOf } from '../abilities/powers';
import { asBearer } from '../characters/effects';
import { armourOf, shieldOf } from '../characters/gear';
import { fcOf, levelsIn } from '../characters/levels';
import { monsterFc } from '../characters/monsters';
import { whoFights } from '../characters/ranks';
import { armourBarsCasting } from '../characters/spells';
import type { Setting } from '../play';
import { statModifier } from '../tasks/five-more';
import type { Combatant, Fight, Profile, Side, Weapon } from './fight';
import { characterOf, everyone, isCharacter, isEnlisted, isOnTheField, monsterOf } from './fight';

export function characterProfile(setting: Setting, character: Character): Profile {
  const carried = character.gear.filter((gear) => !gear.broken && gear.quantity > 0);
  const weapons = carried
    .toSorted((a, b) => Number(b.inUse) - Number(a.inUse))
    .flatMap(({ id, name, kind, twoHanded, magic, abilities }): Weapon[] =>
      isOneOf(WEAPONS, kind)
        ? [
            {
              id,
              name: name.toLowerCase(),
              kind,
              twoHanded,
              magic,
              hasAbilities: abilities.length > 0,
            },
          ]
        : [],
    );
  const shield = shieldOf(character);
  return {
    ...asBearer(setting, character),
    fc: fcOf(setting.rules, character),
    armour: armourOf(character),
    shield: shield ? { magic: shield.magic, smashed: shield.broken } : null,
    weapons,
    wields: carried.find((gear) => gear.inUse && isOneOf(WEAPONS, gear.kind))?.id ?? null,
    attacks: 1,
    damage: '',
    highPhysique: statModifier(character.stats.physique) > 0,
    fighter: levelsIn(character, 'steel') > 0,
    actsAlone: false,
    castingBar: armourBarsCasting(setting, character),
    group: null,
  };
}

export function monsterProfile(setting: Setting, monster: Monster, block: StatBlock): Profile {
  const weapon = (id: number, kind: Weapon['kind']): Weapon => ({
    id,
    name: kind === 'natural' ? 'natural weapons' : kind,
    kind,
    twoHanded: false,
    magic: false,
    hasAbilities: false,
  });
  const weapons = [...(block.missile ? [weapon(2, block.missile)] : []), weapon(1, block.melee)];
  return {
    ...bearerOf(setting, monster, block.level),
    fc: monsterFc(setting.rules, block),
    armour: block.armour,
    shield: block.shield ? { magic: false, smashed: monster.shieldSmashed } : null,
    weapons,
    wields: block.missile ? 2 : 1,
    attacks: block.attacks,
    damage: block.damage,
    highPhysique: false,
    fighter: false,
    actsAlone: true,
    castingBar: null,
    group: { id: monster.groupId, name: block.plural, kind: block.name, number: monster.number },
  };
}

/** What a combatant is made from. */
export type Source = { character: Character } | { monster: Monster; block: StatBlock };

export const profileOf = (setting: Setting, source: Source): Profile =>
  'character' in source
    ? characterProfile(setting, source.character)
    : monsterProfile(setting, source.monster, source.block);

export function freshState({ creature, wields }: Profile): CombatantState {
  return {
    ...blankState(),
    standing: creature.hits > 0 && !creature.dead ? 'up' : 'down',
    hitsBrought: Math.max(0, creature.hits),
    inHand: wields,
    onSheet: creature.subject.type === 'character' ? wields : null,
  };
}

/**
 * Catches up with what has happened since the fight was prepared: takes out the dead, the
 * surrendered, the absent and those who stay out, and hides those who have gone into hiding.
 */
export function takeOutAbsent(fight: Fight, party: Character[]): void {
  const fighters = whoFights(party);
  for (const c of everyone(fight)) {
    const [character, monster] = [characterOf(c), monsterOf(c)];
    const isAway = character && !fighters.some(({ id }) => id === character.id) && !c.state.invited;
    if (c.creature.dead || isAway || monster?.surrendered) c.state.standing = 'removed';
    if (monster?.hidden) c.state.hidden = true;
  }
}

/** Not free for another fight. A character who has withdrawn is still owed this one's aid. */
export const isCommitted = (c: Combatant): boolean =>
  !c.creature.dead && (isCharacter(c) ? isEnlisted(c) : isOnTheField(c));

/** Adds combatants that are not to be stored, to the party's side or to its foes'. */
export function suppose(setting: Setting, fight: Fight, sources: Source[], allied: boolean): void {
  const known = fight.sides.find((side) => isPartySide(side) === allied);
  const side = known ?? {
    id: -fight.sides.length,
    name: '',
    camp: campOfNewSide(fight, allied),
    moraleChecks: 0,
    fromBehind: false,
  };
  if (!known) fight.sides.push(side);
  for (const source of sources) supposeOn(setting, fight, source, side);
}

export function supposeOn(setting: Setting, fight: Fight, source: Source, side: Side): Combatant {
  const profile = profileOf(setting, source);
  const id = Math.max(0, ...fight.combatants.keys()) + 1;
  const c = { ...profile, id, side, state: freshState(profile) };
  fight.combatants.set(id, c);
  return c;
}

/** A new side that is not the party's ally is everyone's enemy, unless it comes from behind to help its foes. */
export function campOfNewSide({ sides }: Fight, allied: boolean, fromBehind = false): number {
  if (allied) return PARTY_CAMP;
  const helped = fromBehind ? sides.find((side) => !isPartySide(side)) : undefined;
  return helped?.camp ?? Math.max(PARTY_CAMP, ...sides.map(({ camp }) => camp)) + 1;
}
