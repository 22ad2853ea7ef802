import { regionView } from '#play/region-view';
import { chartOf } from '#shared/region/chart';
import { hexNumber } from '#shared/region/hexes';
import { terrainAt } from '#shared/region/model';
import { regionSvg } from '#shared/region/svg';
import { blocks, literal, oneLine, section } from './markdown';
import type { Vault } from './page';

const WIDTH = 1400;

/** The hexes as a picture, and the part of the home page that shows it and keys them. */
export function regionExport({ db, links }: Vault) {
  const region = regionView(db);
  if (!region.grid) return null;
  const name = region.name || 'The region';
  const file = `${links.reserve(`${name} map`, 'svg')}.svg`;
  const key = region.notes
    .toSorted((a, b) => hexNumber(a.hex).localeCompare(hexNumber(b.hex)))
    .map(({ hex, name, notes }) => {
      const title = [`Hex ${hexNumber(hex)}`, name, terrainAt(region, hex)]
        .filter(Boolean)
        .join(', ');
      return blocks(`### ${literal(oneLine(title))}`, literal(notes));
    });
  return {
    file,
    picture: regionSvg(
      { ...chartOf(region, region.places, region.party), numbered: true },
      name,
      WIDTH,
    ),
    text: section(literal(oneLine(name)), `![[${file}]]`, ...key),
  };
}
