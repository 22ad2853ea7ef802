import type { Commands, Under } from '#play/context';
import { withCreatures } from '#play/creatures';
import { declareSpell } from '#play/fights/from-sheet';
import { editCharacter, loadCharacter, partOf } from '#records/characters';
import { grimoire } from '#records/library/entries';
import { effectsIn } from '#rules/abilities/aims';
import { remind } from '#rules/abilities/triggers';
import { affect } from '#rules/characters/effects';
import {
  armourBarsCasting,
  castBy,
  castRefusal,
  choiceRefusal,
  learn,
  payFor,
  spellNamed,
} from '#rules/characters/spells';
import { nextDawn } from '#rules/dawn';
import { checkAbilities } from '#rules/library/checks';
import { refuse } from '#shared/refusal';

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

  'spell.cast'(ctx, { characterId, id, targetId }) {
    const parties = [characterId, targetId ?? characterId].map((who) => loadCharacter(ctx.db, who));
    for (const { name, dead } of parties) if (dead) refuse(`${name} is dead.`);
    const fightId = targetId === null ? declareSpell(ctx, characterId, id) : null;
    if (fightId !== null) return fightId;

    const { caster, spell } = editCharacter(ctx, characterId, (caster) => {
      const spell = partOf(caster.spells, id);
      ctx.gate(castRefusal(ctx, caster, spell) ?? armourBarsCasting(ctx, caster));
      payFor(ctx, caster, spell);
      return { caster, spell };
    });
    ctx.label = `casting ${spell.name}`;
    const targets = targetId === null ? [] : [{ type: 'character', id: targetId } as const];
    withCreatures(ctx, [caster.subject, ...targets], ({ play, ground, find }) => {
      const cause = castBy(play, find(caster.subject), spell);
      affect(play, ground, effectsIn(spell.abilities), targets.map(find), cause);
      for (const ability of spell.abilities) remind(play, caster, spell.name, ability);
    });
    return null;
  },

  'spell.forget': (ctx, { characterId, id }) =>
    editCharacter(ctx, characterId, (character) => {
      ctx.label = `forgetting ${partOf(character.spells, id).name}`;
      character.spells = character.spells.filter((spell) => spell.id !== id);
    }),
};
