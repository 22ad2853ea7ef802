// The tables of one file are named together, since they may call each other.
import { nameKey } from '#shared/words';
import { shortened } from '../warnings';
import { type FindTable, wordsOfId } from './calls';
import type { Draft } from './draft';

/** A generator's first list, or an id that Obsidian made up. */
const SAYS_NOTHING = /^(main|output|table|(?=.*\d.*[a-z]|\d+$)[a-z\d]{6})$/;

/** A heading names a table, unless it is shared and an id tells them apart. */
export function namesOf(drafts: Draft[], fallback: string): { named: Draft[]; find: FindTable } {
  const namesakes = Map.groupBy(drafts, ({ name }) => nameKey(name));
  const taken = new Map<string, number>();
  const named = drafts.map((draft) => {
    const { name, id = '' } = draft;
    const isOwn = name !== '' && namesakes.get(nameKey(name))?.length === 1;
    const fromId = isOwn || SAYS_NOTHING.test(id) ? '' : wordsOfId(id);
    const chosen = fromId || name || fallback;
    const nth = (taken.get(nameKey(chosen)) ?? 0) + 1;
    taken.set(nameKey(chosen), nth);
    return {
      ...draft,
      name: nth > 1 && (id || !name) ? `${shortened(chosen, 74)} ${nth}` : chosen,
    };
  });
  const byHeading = drafts.map(({ name }, index) => [nameKey(name), named[index]?.name] as const);
  const byId = named.map(({ id = '', name }) => [nameKey(id), name] as const);
  const targets = new Map([...byHeading.toReversed(), ...byId]);
  return { named, find: (target) => (target ? targets.get(nameKey(target)) : undefined) };
}
