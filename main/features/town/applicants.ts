// Applicants are not stored. They follow from the campaign's seed, the town and the week.
import type { QueryContext } from '#play/context';
import { diceRow } from '#records/campaign';
import { characterRows } from '#records/character-rows';
import { activeCharacters } from '#records/characters';
import { hireRows } from '#records/dues';
import { placeRows } from '#records/holdings';
import { libraryOf } from '#records/library/entries';
import { seededDice } from '#rules/dice/seeded';
import { drawName, rollCharacter, rollStats } from '#rules/growth/creation';
import { partyLevel } from '#rules/growth/plunder';
import type { Play } from '#rules/play';
import { rollApplicant, weekOf } from '#rules/town/hirelings';
import type { Character } from '#shared/domain/character';

/** Looking at them changes no other roll. */
export function applicantsAt(ctx: QueryContext, placeId: number) {
  const { db, rules, conditions, now } = ctx;
  if (!placeRows.get(db, placeId).town) return [];
  const [{ seed }, library] = [diceRow.get(db, 1), libraryOf(db)];
  const taken = new Set(characterRows.all(db).map(({ name }) => name));
  const ofParty = partyLevel(activeCharacters(db));

  function applicant(key: string) {
    const playFor = (part: string): Play => {
      const dice = seededDice(`${seed}/applicants/${key}/${part}`);
      return { rules, conditions, now, dice, scene: null, gate() {} };
    };
    const name = drawName(playFor('name').dice, library.tables, taken);
    taken.add(name);
    const { way, level, ...terms } = rollApplicant(ctx, playFor('terms').dice, ofParty);
    return {
      key,
      terms,
      identity: { name, player: '', hireling: true, stats: rollStats(playFor('stats'), name) },
      /** Makes a blank sheet theirs. */
      fill: (sheet: Character) => rollCharacter(playFor('sheet'), sheet, way, level, library),
    };
  }

  return Array.from({ length: rules.applicants }, (_, nth) => `${placeId}/${weekOf(now)}/${nth}`)
    .filter((key) => !hireRows.findWith(db, { applicant: key }))
    .map(applicant);
}
