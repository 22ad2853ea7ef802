import type { Character, Level } from '#shared/domain/character';
import { type SpellText, UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import { MAX_LEVEL, type Way } from '#shared/terms';
import { identifies } from '../abilities/aims';
import { additionalHits, earnedLevelOf, levelOf, levelsIn, waysOf } from '../characters/levels';
import { firstSpell, knows, spellFrom } from '../characters/spells';
import { by } from '../dice/dice';
import type { Play, Setting } from '../play';
import { isExpert, taskNamed } from '../tasks/tasks';

const LETTERS_PER_LEVEL = 5;

export function earnLevel(
  { now }: Setting,
  character: Character,
  source: Level['source'],
  reason: string,
) {
  if (earnedLevelOf(character) >= MAX_LEVEL)
    refuse(`${character.name} is at level 12, the highest.`);
  character.levels.push({ id: UNSAVED, source, reason, way: null, maxHits: null, earnedAt: now });
}

export const hitDice = (level: number): string => (level === 1 ? '2d6kh1' : `${level}d6`);

/** A new level adds a Hit, however badly it is rolled. */
export const guaranteedHits = ({ maxHits }: Character): number => maxHits + 1;

function grant(character: Character, way: Way, library: SpellText[]): void {
  if (way === 'arts') character.lettersOwed += LETTERS_PER_LEVEL;
  if (way !== 'magic') return;
  character.mana++;
  const isFirst = levelsIn(character, 'magic') === 1;
  character.spellsOwed += isFirst ? 2 : 1;
  if (!isFirst || character.spells.some(identifies)) return;
  const first = firstSpell(library);
  if (!first) character.spellsOwed++;
  else if (!knows(character, first.name)) character.spells.push(spellFrom(first));
}

/** Takes the oldest waiting level in a Way, and rolls Hits. */
export function takeLevel(play: Play, character: Character, way: Way, library: SpellText[]): void {
  const waiting = character.levels.find((level) => level.way === null);
  if (!waiting) refuse(`${character.name} has no level waiting.`);
  waiting.way = way;
  const level = levelOf(character);

  const roll = play.dice.roll(hitDice(level), by(character, `Hits at level ${level}`));
  const [oldMaxHits, additional] = [character.maxHits, additionalHits(character)];
  const maxHits = Math.max(roll.value + additional, guaranteedHits(character));
  character.maxHits = waiting.maxHits = maxHits;
  character.hits += maxHits - oldMaxHits;
  grant(character, way, library);
  play.log?.({
    type: 'levelTaken',
    who: character,
    level,
    way,
    ways: waysOf(character),
    roll,
    additionalHits: additional,
    oldMaxHits,
    maxHits,
  });
}

export function placeLetter(character: Character, name: string): void {
  if (character.lettersOwed < 1) refuse(`${character.name} has no letters left to place.`, 'task');
  const task = taskNamed(character, name);
  if (isExpert(task)) refuse(`${character.name} is already EXPERT in ${task.name}.`, 'task');
  task.letters++;
  character.lettersOwed--;
}
