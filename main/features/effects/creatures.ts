import type { Commands, Queries, QueryContext, Under } from '#play/context';
import { affectCreatures, withCreatures } from '#play/creatures';
import { byHand, defencesMet } from '#rules/abilities/effects';
import { aimOf, causeOfDeed } from '#rules/characters/deeds';
import { checkEffects } from '#rules/library/checks';
import { effectOdds, saveAgainst } from '#rules/odds/harm-odds';
import { writeRule, writeSave } from '#shared/abilities/write';
import type { Parsed, QueryName } from '#shared/contract/index';
import type { Effect } from '#shared/domain/ability';
import { refuse } from '#shared/refusal';
import { creaturesAtHand, deedOf, lookAt } from './scene';

/** These are worked out again for every letter that is typed. */
const MOST_WITH = { saves: 60, drops: 12 };

function sourceOf(ctx: QueryContext, of: Parsed<'creatures.odds'>['of']) {
  if ('effects' in of) return { effects: of.effects, cause: byHand() };
  const { setting, bearer } = lookAt(ctx, of.user);
  const deed = deedOf(bearer, of.power);
  return { effects: aimOf(setting, deed)?.effects ?? [], cause: causeOfDeed(bearer, deed) };
}

/** Finishes the words "Undo …". */
function labelOf([effect]: Effect[]): string {
  const [first] = effect?.outcomes ?? [];
  if (!first)
    return effect?.save ? 'save' : refuse('Give an amount, a save or a condition.', 'effects');
  if (first.type === 'condition') return first.condition;
  return first.type === 'harm' ? 'damage' : first.type === 'heals' ? 'healing' : 'effect';
}

export const creatureQueries: Queries<Under<'creatures', QueryName>> = {
  'creatures.atHand': creaturesAtHand,

  'creatures.odds'(ctx, { subjects, of }) {
    const { effects, cause } = sourceOf(ctx, of);
    return subjects.slice(0, MOST_WITH.saves).map((subject) => {
      const { setting, bearer } = lookAt(ctx, subject);
      const { name, hits, maxHits } = bearer.creature;
      const save = saveAgainst(setting, effects, bearer, cause);
      const isFew = subjects.length <= MOST_WITH.drops;
      return {
        subject,
        name,
        hits,
        maxHits,
        save: save && { name: writeSave(save.called), needs: save.needs, chance: save.chance },
        defences: defencesMet(effects, bearer, cause).map((ability) => writeRule(ability)),
        drop: isFew ? effectOdds(setting, effects, bearer, cause).drop : null,
      };
    });
  },
};

export const creatureCommands: Commands<Under<'creatures' | 'conditions'>> = {
  'creatures.affect'(ctx, { subjects, effects, name }) {
    checkEffects('effects', effects);
    const label = labelOf(effects);
    ctx.label = name || label;
    affectCreatures(ctx, subjects, effects, byHand(name));
  },

  'conditions.lift'(ctx, { subjects, name }) {
    ctx.label = `lifting ${name}`;
    withCreatures(ctx, subjects, ({ ground, find }) => {
      for (const subject of subjects) ground.change(find(subject), { type: 'ends', name });
    });
  },
};
