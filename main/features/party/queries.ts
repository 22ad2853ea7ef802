import type { Queries, Under } from '#play/context';
import { gearView } from '#play/gear-view';
import { cardOf, sheetView } from '#play/sheet-view';
import { gearRows } from '#records/character-rows';
import { loadCharacter, rosterOf } from '#records/characters';
import { thalersOf } from '#records/ledger';
import { starterTechniques } from '#resources/techniques';
import { attemptChances, attemptModifiers } from '#rules/characters/attempts';
import type { QueryName } from '#shared/contract/index';

export const partyQueries: Queries<Under<'party' | 'character' | 'task', QueryName>> = {
  'party.roster'(ctx, { former, alsoId }) {
    const { listed, unlisted } = rosterOf(ctx.db, former, alsoId);
    return {
      characters: listed.map((character) => cardOf(ctx, character)),
      unlisted,
      purse: thalersOf(ctx.db, null),
      stashed: gearRows.count(ctx.db, ['characterId', null]),
    };
  },

  'party.stash': (ctx) =>
    gearRows.of(ctx.db, ['characterId', null]).map((gear) => gearView(ctx, gear, null)),

  'character.sheet': (ctx, { characterId }) => sheetView(ctx, characterId),

  'character.starterTechniques': starterTechniques,

  'task.preview'(ctx, attempt) {
    const character = loadCharacter(ctx.db, attempt.characterId);
    return {
      modifiers: attemptModifiers(ctx, character, attempt),
      ...attemptChances(ctx, character, attempt),
    };
  },
};
