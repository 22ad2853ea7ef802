// The columns in which an exported roster says more of its gear, in lines such as "Ring: magic".
import { readItem } from '#shared/items';
import { toldApart } from '#shared/sheet-words';
import type { FoundCharacter } from '../../found';
import type { Entry } from '../entries';
import type { Field } from '../headers';
import { linesIn, ownAbilities } from '../powers';
import { fitNumber, quoted, type Warn } from '../warnings';

export function gearDetailsOf(
  entry: Entry,
  names: string[],
  warn: Warn,
): NonNullable<FoundCharacter['gearDetails']> {
  const keys = toldApart(names);
  function column(field: Field) {
    const lines = Map.groupBy(linesIn(entry, field).map(readItem), ({ name }) => name);
    for (const name of new Set(lines.keys()).difference(new Set(keys)))
      warn(`${quoted(name)} is not among the gear, so what is said of it was left out.`);
    return keys.map((key) => lines.get(key)?.flatMap(({ text }) => text || []) ?? []);
  }
  const [abilities, remarks] = [column('gearAbilities'), column('gearRemarks')];
  return names.map((name, i) => {
    const said = remarks[i]?.join(', ') ?? '';
    const worth = Number(/\bworth (\d[\d,]*)/.exec(said)?.[1]?.replaceAll(',', '') ?? 0);
    return {
      name,
      abilities: ownAbilities(abilities[i] ?? [], warn),
      worth: fitNumber(worth, [0, 1_000_000_000], 'the worth of gear', warn),
      magic: /\bmagic\b/.test(said),
      broken: /\bbroken\b/.test(said),
    };
  });
}
