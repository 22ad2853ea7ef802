import type { PlaceView } from '#shared/contract/holdings';
import type { RegionView } from '#shared/contract/region';
import { chartOf, type RegionChart } from '#shared/region/chart';
import { hexagon } from '#shared/region/ground';
import { centreOfHex, everyHex, hexNumber } from '#shared/region/hexes';
import { terrainAt } from '#shared/region/model';
import { act } from '../../../data/commands';
import { complain, tellSaved } from '../../../data/notices';
import { loadPicture } from '../../../map/pictures';
import { regionImage, stamp } from '../../../map/region-painter';
import { savePdf } from '../../../ui/pdf';
import { bytesOf } from '../../../ui/picture-files';
import { KeyColumns, MapImage, SmallPrint } from '../print';
import { scaleOf } from './region-map';

const LONGEST_SIDE = 3000;
/** So that names come out at about nine points across a page. */
const DOTS = 3.5;

function Key({ region, places }: { region: RegionView; places: PlaceView[] }) {
  const entries = [
    ...region.places.map(({ id, hex, name, kind }) => {
      const holdings = places.find((place) => place.id === id)?.holdings ?? [];
      const lines = holdings.map(
        (each) => `${each.name}, level ${each.level}${each.trove === 'safe' ? ', plundered' : ''}.`,
      );
      return {
        key: `place ${id}`,
        hex,
        name,
        text: [...(kind === 'town' ? ['A town.'] : []), ...lines].join('\n'),
      };
    }),
    ...region.notes.map(({ hex, name, notes }) => ({ key: `hex ${hex}`, hex, name, text: notes })),
  ].map((entry) => ({
    ...entry,
    title: `${entry.hex === null ? '' : hexNumber(entry.hex)} ${entry.name}`,
  }));
  return (
    <KeyColumns>
      {entries
        .sort((a, b) => a.title.localeCompare(b.title))
        .map(({ key, hex, title, text }) => (
          <section key={key}>
            <h2>{title}</h2>
            <SmallPrint>{hex !== null && terrainAt(region, hex)}</SmallPrint>
            <p>{text}</p>
          </section>
        ))}
    </KeyColumns>
  );
}

export async function printForGm(region: RegionView): Promise<void> {
  const places = (await act('holdings.atlas', {}))?.value.places;
  if (!places) return;
  const backdrop = region.picture
    ? { image: await loadPicture(region.picture), place: region.sheet }
    : null;
  const image = regionImage(
    { ...chartOf(region, region.places, region.party), numbered: true },
    LONGEST_SIDE,
    DOTS,
    backdrop,
  );
  const title = region.name || 'The region';
  await savePdf(
    title,
    false,
    <>
      <h1>{title}</h1>
      <SmallPrint>
        {scaleOf(region)} · house: town · number: a Holding’s level · tick: plundered · P: the party
      </SmallPrint>
      <MapImage map={image} />
      <Key region={region} places={places} />
    </>,
  );
}

/** The picture within the hexes that are on the players' chart. With no hexes, nothing says what they have seen of it. */
async function knownPicture({ picture, sheet }: RegionView, chart: RegionChart) {
  const { grid, extent: place } = chart;
  if (!picture || !grid) return null;
  const scale = LONGEST_SIDE / Math.max(place.width, place.height);
  const image = new OffscreenCanvas(place.width * scale, place.height * scale);
  const pen = image.getContext('2d');
  if (!pen) return null;
  pen.setTransform(scale, 0, 0, scale, -place.x * scale, -place.y * scale);
  const known = everyHex(grid).filter((hex) => terrainAt(chart, hex));
  const at = known.map((hex) => centreOfHex(grid, hex));
  stamp(pen, { d: hexagon(grid, 1 + 1 / scale), at, fill: '#000000' });
  pen.globalCompositeOperation = 'source-in';
  pen.drawImage(await loadPicture(picture), sheet.x, sheet.y, sheet.width, sheet.height);
  return { image, place };
}

export async function printForPlayers(region: RegionView, format: 'png' | 'pdf'): Promise<void> {
  const view = (await act('region.forPlayers', {}))?.value;
  if (!view) return;
  if (!view.chart) return complain('The players know none of the region yet.');
  const image = regionImage(view.chart, LONGEST_SIDE, DOTS, await knownPicture(region, view.chart));
  const name = view.title || 'The region';
  if (format === 'pdf') await savePdf(name, image.width > image.height, <MapImage map={image} />);
  else
    tellSaved(
      await act('app.savePng', { name, bytes: await bytesOf(await image.convertToBlob()) }),
    );
}
