// What the editor needs to tell a slip of the finger from a word of the GM's own.
import type { Queries } from '#play/context';
import { bestiaryOf, grimoire } from '#records/library/entries';
import { itemsOf } from '#records/library/items';
import { kindSummonedFrom } from '#rules/combat/summons';
import { freeWordsIn } from '#shared/abilities/slips';
import { openWords } from '#shared/markup';

export const wordQueries: Queries<`library.${'words' | 'summoned'}`> = {
  'library.words'({ db, conditions }) {
    const bestiary = bestiaryOf(db);
    const words = [...bestiary, ...grimoire.all(db), ...itemsOf(db), ...conditions].flatMap(
      ({ abilities }) => abilities.flatMap(freeWordsIn),
    );
    const names = bestiary.flatMap(({ name, plural }) =>
      [name, plural].map((one) => openWords(one).toLowerCase()),
    );
    return {
      used: [...Map.groupBy(words, (word) => word)].map(([word, all]) => [word, all.length]),
      monsters: [...new Set(names.flatMap((name) => [name, name.replace(/.* /, '')]))],
    };
  },

  'library.summoned'({ db }, { monsters }) {
    const kind = kindSummonedFrom(bestiaryOf(db), monsters);
    return kind
      ? `It brings the bestiary’s ${kind.name}, of level ${kind.level}.`
      : `Nothing in the bestiary is called “${monsters}”, so it brings a plain monster of level 1.`;
  },
};
