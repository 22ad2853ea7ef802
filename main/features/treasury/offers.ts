import type { Queries } from '#play/context';
import { itemKey, itemsLike, nameOfSome } from '#play/library/items';
import { gearFrom } from '#rules/characters/gear-text';

const FEWEST_LETTERS = 3;
const MOST_OFFERED = 4;

export const offerQueries: Queries<'treasury.offers'> = {
  'treasury.offers'({ db }, { typed }) {
    const { name: begun, quantity } = gearFrom(typed.trim());
    if (begun.length < FEWEST_LETTERS || quantity === 0) return [];
    const bare = begun.toLowerCase().replace(/['’]/g, '');
    return itemsLike(db, begun)
      .filter(
        ({ name }) =>
          name.toLowerCase().replace(/['’]/g, '').includes(bare) ||
          itemKey(name).includes(itemKey(begun)),
      )
      .sort((a, b) => a.name.length - b.name.length)
      .slice(0, MOST_OFFERED)
      .map(({ id, name, role, price }) => ({
        id,
        name: nameOfSome(name, quantity),
        role,
        quantity,
        price: price && price * quantity,
      }));
  },
};
