import type { Commands, Under } from '#play/context';
import { affectCreatures } from '#play/creatures';
import { woundFromSheet } from '#play/fights/from-sheet';
import { characterRows } from '#records/character-rows';
import { editCharacter, partOf } from '#records/characters';
import { leavePreparedFights } from '#records/fights';
import { byHand } from '#rules/abilities/effects';
import { statusOf } from '#rules/characters/levels';
import { editSheet } from '#rules/characters/sheet-edits';
import { woundNamed } from '#rules/characters/wounds';
import { parse } from '#rules/dice/notation';
import type { Outcome } from '#shared/domain/ability';
import { inField } from '#shared/refusal';
import { storePicture } from '#store/pictures';

export const sheetCommands: Commands<
  `character.${'update' | 'affect' | 'setPortrait'}` | Under<'wound'>
> = {
  'character.update': (ctx, { characterId, ...patch }) =>
    editCharacter(ctx, characterId, (character) => {
      const was = statusOf(character);
      editSheet(ctx, character, patch);
      ctx.label = `change to ${character.name}`;
      if (patch.rank === 'out' || ![was, 'active'].includes(statusOf(character)))
        leavePreparedFights(ctx.db, characterId);
    }),

  'character.affect'(ctx, { characterId, dice, heals }) {
    inField('dice', () => parse(dice));
    const outcome: Outcome = heals ? { type: 'heals', dice } : { type: 'harm', dice, kind: null };
    const effect = { outcomes: [outcome], save: null, target: null };
    ctx.label = heals ? 'healing' : 'damage';
    const who = { type: 'character', id: characterId } as const;
    affectCreatures(ctx, [who], [effect], byHand());
    if (!heals) woundFromSheet(ctx, who);
  },

  'character.setPortrait'({ db }, { characterId, bytes }) {
    characterRows.update(db, characterId, { portrait: bytes && storePicture(db, bytes, 'other') });
  },

  'wound.add': (ctx, { characterId, name, days }) =>
    editCharacter(ctx, characterId, (character) => {
      character.wounds.push(woundNamed(ctx, name, days));
      ctx.log({ type: 'woundGiven', who: character, wound: name });
    }),

  'wound.remove': (ctx, { characterId, id }) =>
    editCharacter(ctx, characterId, (character) => {
      const wound = partOf(character.wounds, id);
      character.wounds = character.wounds.filter((other) => other !== wound);
      ctx.log({ type: 'woundRemoved', who: character, wound: wound.name });
    }),
};
