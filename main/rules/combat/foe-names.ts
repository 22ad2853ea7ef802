// Which kind of monster a typed name stands for.
import type { StatBlock } from '#shared/domain/monster';
import { openWords, secretsIn } from '#shared/markup';
import { refuse } from '#shared/refusal';
import { listOf, nameKey } from '#shared/words';

export const keyOf = (name: string): string => nameKey(name).replace(/[,;]|[.:!?]+$/g, '');

/** Marked as they were written. */
export const secretPartOf = (text: string): string =>
  secretsIn(text)
    .map(({ from, to }) => text.slice(from, to))
    .join(' ');

/** Where several share a name, one with the typed secret answers to it, and then the newest. */
export function kindsByName(bestiary: StatBlock[], secret: string): Map<string, StatBlock> {
  const fits = (entry: StatBlock) => Number(keyOf(secretPartOf(entry.name)) === keyOf(secret));
  return new Map(
    bestiary
      .toSorted((a, b) => fits(a) - fits(b))
      .flatMap((entry) =>
        [entry.plural, entry.name].map((name) => [keyOf(openWords(name)), entry]),
      ),
  );
}

/** "skel" is a skeleton, but "man" is no manticore and "hill" no hill giant. */
const isShortFor = (entry: StatBlock, name: string): boolean =>
  name.length >= 4 && !entry.name.includes(' ') && nameKey(entry.name).startsWith(nameKey(name));

/** "troll" is the Bridge troll, and "giants" are two kinds. */
const endsWith = (entry: StatBlock, name: string): boolean =>
  [entry.name, entry.plural].some((own) =>
    openWords(own).toLowerCase().endsWith(` ${name.toLowerCase()}`),
  );

export const kindsEndingIn = (bestiary: StatBlock[], name: string): StatBlock[] =>
  bestiary.filter((entry) => endsWith(entry, name));

/** The one kind that part of a name stands for. "troll level 2" is the GM's own troll. */
export function kindLike(bestiary: StatBlock[], name: string, hasLevel: boolean) {
  const like = bestiary.filter(
    (entry) => isShortFor(entry, name) || (!hasLevel && endsWith(entry, name)),
  );
  const kinds = [...new Map(like.map((entry) => [entry.name, entry])).values()];
  if (kinds.length < 2) return kinds[0];
  if (hasLevel) return undefined;
  const names = listOf(kinds.slice(0, 5).map((entry) => entry.name));
  return refuse(`“${name}” fits ${names}. Say which, or give a level for a new kind.`);
}
