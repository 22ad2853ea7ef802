import type { Commands, Queries } from '#play/context';
import { conditionRows } from '#records/character-rows';
import { rewriteAbilities } from '#records/every-ability';
import { bestiaryOf, conditionKinds, grimoire } from '#records/library/entries';
import { itemsOf } from '#records/library/items';
import { checkAbilities } from '#rules/library/checks';
import {
  checkConditionName,
  namesCondition,
  withConditionRenamed,
} from '#rules/library/conditions';
import { explain } from '#rules/library/explain';
import { sameCondition } from '#shared/abilities/words';
import type { Database } from '#store/database';

/** Every line that names it follows, and so does every creature that has it. */
function rename(db: Database, id: number, from: string, to: string): void {
  checkConditionName(
    to,
    conditionKinds.all(db).filter((other) => other.id !== id),
  );
  conditionKinds.update(db, id, { name: to });
  rewriteAbilities(db, (ability) => withConditionRenamed(ability, from, to));
  for (const held of conditionRows.all(db))
    if (sameCondition(held.name, from)) conditionRows.update(db, held.id, { name: to });
}

export const conditionQueries: Queries<`library.${'conditions' | 'condition' | 'explain'}`> = {
  'library.conditions': ({ conditions }) => conditions,

  'library.condition'({ db }, { id }) {
    const kind = conditionKinds.get(db, id);
    const entries = [
      ...bestiaryOf(db).map(({ name, abilities, spells }) => ({
        name,
        abilities: [...abilities, ...spells.flatMap((spell) => spell.abilities)],
      })),
      ...grimoire.all(db),
      ...itemsOf(db),
      ...conditionKinds.all(db).filter((other) => other.id !== id),
    ];
    const naming = entries.filter(({ abilities }) => namesCondition(abilities, kind.name));
    return { ...kind, namedBy: naming.map(({ name }) => name) };
  },

  'library.explain': (ctx, { abilities, holder, moment }) =>
    abilities.map((ability) => explain(ctx, ability, holder, moment)).join(' '),
};

export const conditionCommands: Commands<'library.updateCondition'> = {
  'library.updateCondition'({ db }, { id, name, abilities }) {
    const before = conditionKinds.get(db, id);
    if (abilities) checkAbilities('abilities', abilities);
    conditionKinds.update(db, id, { abilities });
    if (name && name !== before.name) rename(db, id, before.name, name);
  },
};
