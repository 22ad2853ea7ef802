import type { Commands, Under } from '#play/context';
import { editCharacter, partOf } from '#records/characters';
import { grimoire } from '#records/library/entries';
import { choiceRefusal, learn, spellNamed } from '#rules/characters/spells';
import { nextDawn } from '#rules/dawn';
import { checkAbilities } from '#rules/library/checks';

export const spellCommands: Commands<Under<'spell'>> = {
  'spell.learn': (ctx, { characterId, name }) =>
    editCharacter(ctx, characterId, (character) => {
      const spell = spellNamed(grimoire.all(ctx.db), name);
      const refusal = choiceRefusal(character, spell);
      learn(character, spell);
      ctx.gate(refusal);
      ctx.label = `learning ${spell.name}`;
      ctx.log({ type: 'spellLearnt', who: character, spell: spell.name });
    }),

  'spell.update': (ctx, { characterId, id, ...spell }) =>
    editCharacter(ctx, characterId, (character) => {
      checkAbilities('abilities', spell.abilities);
      Object.assign(partOf(character.spells, id), spell);
    }),

  'spell.setReady': (ctx, { characterId, id, ready }) =>
    editCharacter(ctx, characterId, (character) => {
      const spell = partOf(character.spells, id);
      spell.readyAt = ready ? 0 : nextDawn(ctx);
      ctx.log({ type: 'spellMarked', who: character, spell: spell.name, ready });
    }),

  'spell.forget': (ctx, { characterId, id }) =>
    editCharacter(ctx, characterId, (character) => {
      ctx.label = `forgetting ${partOf(character.spells, id).name}`;
      character.spells = character.spells.filter((spell) => spell.id !== id);
    }),
};
