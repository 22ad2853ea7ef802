import type { CommandContext } from '#play/context';
import { enterCharacter } from '#play/entering-characters';
import { characterRows } from '#records/character-rows';
import { editCharacter } from '#records/characters';
import { hireRows } from '#records/dues';
import { DAYS_A_WAGE } from '#rules/town/hirelings';
import { DAY } from '#shared/clock';
import type { ImportItem, Made } from '#shared/contract/imports';
import { factsOfItem } from '#shared/imports';
import { Refusal, refuse } from '#shared/refusal';
import { nameKey, sameName } from '#shared/words';

type Sheet = Extract<ImportItem, { kind: 'character' }>;

function addCharacter(ctx: CommandContext, sheet: Sheet): number {
  try {
    const id = enterCharacter(ctx, sheet);
    editCharacter(ctx, id, (character) => {
      const { status, notes } = sheet;
      character.notes = notes;
      if (status === 'dead') Object.assign(character, { dead: true, mourned: true });
      else character.standing = status;
    });
    return id;
  } catch (error) {
    if (error instanceof Refusal) refuse(`${sheet.name} cannot be imported. ${error.message}`);
    throw error;
  }
}

/** An employer is sought first among the newest characters, who came in the same file. */
function takeOn({ db, now }: CommandContext, id: number, { name, terms }: Sheet): string[] {
  if (!terms) return [];
  const { employer, ...pay } = terms;
  const payer = characterRows
    .all(db)
    .findLast((one) => one.id !== id && sameName(one.name, employer));
  const dueAt = now + DAYS_A_WAGE * DAY;
  hireRows.insert(db, { ...pay, employerId: payer?.id ?? null, dueAt, applicant: null }, [
    'id',
    id,
  ]);
  return employer && !payer ? [`Nobody is named ${employer}, so the party pays ${name}.`] : [];
}

export function addCharacters(ctx: CommandContext, sheets: Sheet[]): Made {
  const known = new Set(characterRows.all(ctx.db).map(({ name }) => nameKey(name)));
  const added = sheets.map((sheet) => ({ sheet, id: addCharacter(ctx, sheet) }));
  const unpaired = added.flatMap(({ sheet, id }) => takeOn(ctx, id, sheet));
  return {
    made: added.map(({ sheet, id }) => ({
      subject: { type: 'character', id },
      facts: factsOfItem(sheet),
    })),
    warnings: sheets
      .filter(({ name }) => known.has(nameKey(name)))
      .map(({ name }) => `The campaign already had a character named ${name}, and now has both.`)
      .concat(unpaired),
  };
}
