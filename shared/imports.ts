// How an import is described, in the preview, the log and on the command line.
import { writeAbility } from './abilities/write';
import { factsOfRegion } from './contract/found-region';
import type { Imported, ImportItem } from './contract/imports';
import { factsOf } from './map/found';
import { WAYS } from './terms';
import { capitalised, count, listOf } from './words';

/** The `format` field of a campaign's own JSON export. */
export const EXPORT_FORMAT = 'trovekeeper-campaign';

export function factsOfItem(item: ImportItem): Imported {
  const { kind, name } = item;
  switch (kind) {
    case 'holding':
      return { kind, name, ...factsOf(item) };
    case 'region':
      return { kind, name, ...factsOfRegion(item) };
    case 'table':
      return { kind, name, die: item.die, rows: item.rows.length };
    case 'monster':
      return {
        kind,
        name,
        level: item.level,
        armour: item.armour,
        attacks: item.attacks ?? 1,
        abilities: item.abilities?.map((one) => writeAbility(one)) ?? [],
        description: item.description ?? '',
      };
    case 'item':
      return { kind, name, price: item.price };
    case 'character': {
      const level = WAYS.reduce((sum, way) => sum + item.ways[way], 0);
      return { kind, name, level, maxHits: item.maxHits };
    }
    case 'note':
      return { kind, name, about: item.about };
    default:
      return { kind, name };
  }
}

/** "Level 3 · light armour" */
export function describeFacts(facts: Imported): string {
  switch (facts.kind) {
    case 'holding':
      return [
        `${facts.width} × ${facts.height} squares`,
        ...(facts.rooms > 0 ? [count(facts.rooms, 'room')] : []),
        ...(facts.secretDoors > 0 ? [count(facts.secretDoors, 'secret door')] : []),
      ].join(' · ');
    case 'region':
      return `${count(facts.hexes, 'hex', 'hexes')} · ${count(facts.places, 'place')}`;
    case 'table':
      return `${facts.die} · ${count(facts.rows, 'row')}`;
    case 'monster':
      return [
        `Level ${facts.level}`,
        `${facts.armour === 'none' ? 'no' : facts.armour} armour`,
        ...(facts.attacks > 1 ? [count(facts.attacks, 'attack')] : []),
      ].join(' · ');
    case 'item':
      return facts.price === null ? 'No price' : count(facts.price, 'thaler');
    case 'character':
      return `Level ${facts.level} · ${count(facts.maxHits, 'Hit')}`;
    case 'note':
      return facts.about === 'other' ? 'Note' : `Note on a ${facts.about}`;
    default:
      return capitalised(facts.kind);
  }
}

/** "The Salt Cellar and 2 tables": one thing, or one Holding, goes by its name. */
export function contentsOf(things: Pick<Imported, 'kind' | 'name'>[]): string {
  if (things.length === 1) return things[0]?.name ?? '';
  const kinds = Map.groupBy(things, ({ kind }) => (kind === 'holding' ? 'Holding' : kind));
  return listOf(
    [...kinds].map(([noun, [first, ...rest]]) =>
      noun === 'Holding' && first && rest.length === 0 ? first.name : count(rest.length + 1, noun),
    ),
  );
}
