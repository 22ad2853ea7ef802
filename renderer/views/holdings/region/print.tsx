import type { PlaceView } from '#shared/contract/holdings';
import type { RegionView } from '#shared/contract/region';
import { chartOf } from '#shared/region/chart';
import { hexNumber } from '#shared/region/hexes';
import { terrainAt } from '#shared/region/model';
import { count } from '#shared/words';
import { act } from '../../../data/commands';
import { complain, tellSaved } from '../../../data/notices';
import { loadPicture } from '../../../map/pictures';
import { regionImage } from '../../../map/region-painter';
import { savePdf } from '../../../ui/pdf';
import { bytesOf } from '../../../ui/picture-files';
import { Handout, KeyColumns, MapImage, SmallPrint } from '../print';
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
            <h2>
              {title} <small>{hex !== null && terrainAt(region, hex)}</small>
            </h2>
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

export async function printForPlayers(format: 'png' | 'pdf'): Promise<void> {
  const view = (await act('region.forPlayers', {}))?.value;
  if (!view) return;
  if (!view.chart) return complain('The players know none of the region yet.');
  const image = regionImage(view.chart, LONGEST_SIDE, DOTS);
  const name = view.title || 'The region';
  const { grid, miles } = view.chart;
  const sheet = (
    <Handout>
      <h1>{name}</h1>
      <SmallPrint>
        {grid && `1 hex = ${count(miles, 'mile')} · `}house: town · diamond: another place · P: the
        party
      </SmallPrint>
      <MapImage map={image} />
    </Handout>
  );
  if (format === 'pdf') await savePdf(name, image.width > image.height, sheet);
  else
    tellSaved(
      await act('app.savePng', { name, bytes: await bytesOf(await image.convertToBlob()) }),
    );
}
