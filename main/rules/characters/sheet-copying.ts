import type { Parsed } from '#shared/contract/index';
import type { Character } from '#shared/domain/character';
import type { SpellText } from '#shared/domain/creature';
import { splitOutsideSecrets } from '#shared/markup';
import { refuse } from '#shared/refusal';
import { countedGear } from '#shared/sheet-words';
import { EXPERT } from '#shared/terms';
import { nameKey } from '#shared/words';
import type { Play } from '../play';
import { taskNamed } from '../tasks/tasks';
import { ambition } from './blank';
import { receive } from './gear';
import type { GearSource } from './gear-text';
import { gearList } from './gear-text';
import { maxMana, setWays } from './levels';
import { knows, spellFrom, spellNamed } from './spells';
import { woundNamed } from './wounds';

/** Fills a blank character from a sheet that was made elsewhere, with nothing rolled. */
export function copySheet(
  play: Play,
  character: Character,
  sheet: Parsed<'character.enter'>,
  library: SpellText[],
  source: GearSource,
): void {
  setWays(play, character, sheet.ways, 'start');
  character.maxHits = sheet.maxHits;
  character.hits = sheet.hits ?? sheet.maxHits;
  if (character.hits > character.maxHits)
    refuse('Current Hits cannot be above the maximum.', 'hits');
  character.mana = maxMana(character);
  const details = Map.groupBy(sheet.gearDetails ?? [], ({ name }) => nameKey(name));
  for (const gear of gearList(sheet.gear, source)) {
    const said = details.get(nameKey(countedGear(gear)))?.shift();
    receive(character, { ...gear, ...said, name: gear.name });
  }
  character.abilities = sheet.abilities ?? [];

  for (const name of splitOutsideSecrets(sheet.spells, /[,;\n]/g).map((text) => text.trim())) {
    if (name.length > 80) refuse('A spell’s name can be at most 80 characters long.', 'spells');
    if (name && !knows(character, name))
      character.spells.push(spellFrom(spellNamed(library, name)));
  }
  if (sheet.tasks.filter((task) => task.master).length > 1)
    refuse('Only one task can be MASTER.', 'tasks');
  for (const { name, letters, master } of sheet.tasks) {
    Object.assign(taskNamed(character, name), {
      letters: master ? EXPERT.length : letters,
      master,
    });
  }
  character.wounds = sheet.wounds.map(({ name, days }) => woundNamed(play, name, days));
  character.accomplishments = sheet.accomplishments.map(({ text, state }) => ({
    ...ambition(text),
    fulfilledAt: state === 'open' ? null : play.now,
    spentOn: state === 'spent' ? 'reward' : null,
  }));
  play.log?.({ type: 'sheetCopied', who: character, ways: sheet.ways });
}
