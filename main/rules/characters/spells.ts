import { listAbilities } from '#shared/abilities/write';
import { BARE_SPELL } from '#shared/blanks';
import type { Character } from '#shared/domain/character';
import { type Creature, type Spell, type SpellText, UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import { ARMOURS } from '#shared/terms';
import { count, sameName } from '#shared/words';
import { effectsIn, identifies } from '../abilities/aims';
import type { Cause } from '../abilities/effects';
import type { Bearer } from '../abilities/powers';
import { nextDawn } from '../dawn';
import type { Play, Setting } from '../play';
import { armourOf } from './gear';
import { levelsIn } from './levels';

export const knows = (creature: Creature, name: string): boolean =>
  creature.spells.some((spell) => sameName(spell.name, name));

export function spellFrom({ name, level, rounds, range, text, abilities }: SpellText): Spell {
  return { id: UNSAVED, name, level, rounds, range, text, abilities, readyAt: 0 };
}

/** The library's spell of that name, or a bare one for the GM to fill in. */
export function spellNamed(library: SpellText[], name: string): SpellText {
  const known = library.find((spell) => sameName(spell.name, name));
  return known ?? { ...BARE_SPELL, name };
}

/**
 * What every Caster begins with: the spell of level 0 that identifies items. A library from before
 * abilities has it first among those of its level, and only in words.
 */
export function firstSpell(library: SpellText[]): SpellText | undefined {
  const lowest = library.filter(({ level }) => level === 0);
  const [oldest] = lowest;
  return lowest.find(identifies) ?? (oldest?.abilities.length === 0 ? oldest : undefined);
}

/** How many of each level a new Caster ends with, the first spell included. */
const STARTING_SPELLS = [2, 1];

const lacks = ({ spells }: Character, level: number): boolean =>
  spells.filter((spell) => spell.level === level).length < (STARTING_SPELLS[level] ?? 0);

/** The spell level that a new Caster's next choice must have; later choices are free. */
export function levelOwed(character: Character): number | null {
  if (character.spellsOwed === 0 || character.spells.length >= 3) return null;
  return lacks(character, 0) ? 0 : 1;
}

/** A spell of no stated level fits either of a new Caster's two choices. */
export function choiceRefusal(character: Character, { name, level }: SpellText): string | null {
  if (levelOwed(character) === null || level === null || lacks(character, level)) return null;
  const taken = character.spells.some((spell) => spell.level === level);
  return `A new Caster chooses one spell of level 0 and one of level 1, and ${name} is ${taken ? 'another of ' : ''}level ${level}.`;
}

export function learn(character: Character, spell: SpellText): void {
  if (knows(character, spell.name))
    refuse(`${character.name} already knows ${spell.name}.`, 'name');
  character.spells.push(spellFrom(spell));
  character.spellsOwed = Math.max(0, character.spellsOwed - 1);
}

export function armourBarsCasting({ rules }: Setting, character: Character): string | null {
  const armour = armourOf(character);
  const needed = ARMOURS.indexOf(armour) * rules.steelPerArmourGrade;
  if (levelsIn(character, 'steel') >= needed) return null;
  return `Casting in ${armour} armour takes ${count(needed, 'Steel level')}.`;
}

/** "Level 1 · instant · 60 ft · 2d6 fire, Alertness halves" */
export function describeSpell({ level, rounds, range, abilities }: SpellText): string {
  const casting = rounds === 0 ? 'instant' : `${count(rounds, 'round')} to cast`;
  return [
    level !== null && `Level ${level}`,
    casting,
    range,
    listAbilities(abilities, 'as an action'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function castRefusal({ now }: Setting, caster: Creature, spell: Spell): string | null {
  if (spell.readyAt > now) return `${spell.name} cannot be cast again until dawn.`;
  return caster.mana < 1 ? `${caster.name} has no mana left.` : null;
}

export function payFor(setting: Setting, caster: Creature, spell: Spell): void {
  caster.mana = Math.max(0, caster.mana - 1);
  spell.readyAt = nextDawn(setting);
}

/** A spell with no effect on anyone is told in its own words. */
export function castBy<T extends Bearer>(play: Play, user: T, spell: SpellText): Cause<T> {
  const { name, text: description, abilities } = spell;
  if (effectsIn(abilities).length === 0)
    play.log?.({ type: 'spellCast', who: user.creature, spell: name, description });
  return { how: 'spell', name, user, harm: 0 };
}
