import type { Reader } from '../claims';
import { blocksOf, type Part } from '../document';
import type { Entry } from '../entries';
import { listClaims } from '../entry-lists';
import { runsOf } from '../rows';
import { quoted } from '../warnings';
import { buildMonsters } from './build';
import { claimsInCells } from './in-cells';
import { claimsOnPage } from './on-page';

const OF_STATS = /^(stats?|statistics|stat ?blocks?|combat|game stat\w*|description)$/i;
const OF_POWERS =
  /^((special|legendary|bonus|lair) )?(traits|(re)?actions|abilities|attacks|powers|features|specials?)$/i;

/** A heading such as "Traits" or "Stats" goes on with the monster above it. */
function byMonster(parts: Part[]): Part[] {
  const goesOn = ({ heading, parent }: Part, [first]: Part[]) =>
    OF_POWERS.test(heading) || (OF_STATS.test(heading) && parent === first?.heading);
  return runsOf(parts, (part, _, run) => !goesOn(part, run)).flatMap((run) =>
    run.slice(0, 1).map(({ heading, parent }) => ({
      heading: OF_STATS.test(heading) ? parent : heading,
      parent,
      blocks: run.flatMap(({ blocks }) => blocks),
    })),
  );
}

export const monsterReader: Reader<Entry> = {
  kind: 'monster',
  // Of two claims to a stat table, the page's comes first, since it has the words around it too.
  claims: (document) => [
    ...byMonster(document.parts).flatMap(claimsOnPage),
    ...listClaims(document, 'monster'),
    ...blocksOf(document)
      .filter(({ kind }) => kind === 'grid')
      .flatMap(claimsInCells),
  ],
  build(entries, warn, document) {
    // Stats on their own are worth having, even with no name.
    const name = document.name || 'Unnamed monster';
    for (const { at } of entries.filter((entry) => !entry.name))
      warn(`${at} names no monster, so it is called ${quoted(name)}.`);
    return buildMonsters(
      entries.map((entry) => (entry.name ? entry : { ...entry, name })),
      warn,
    );
  },
};
