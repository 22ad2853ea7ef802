import { holdingRows } from '#records/holdings';
import { BELFRY } from '#resources/eel-weir/belfry';
import type { WrittenHolding } from '#resources/eel-weir/holding';
import { HULK } from '#resources/eel-weir/hulk';
import { NIGHTS, NOTES, PLANS } from '#resources/eel-weir/journal';
import { OWN_LIBRARY } from '#resources/eel-weir/library';
import { HADWIN, OTTILIE, PELL, TANSY } from '#resources/eel-weir/party';
import { billPicture } from '#resources/eel-weir/pictures';
import { PLACES } from '#resources/eel-weir/region';
import { TOLL_HOUSE } from '#resources/eel-weir/toll-house';
import { SAMPLE } from '#resources/sample';
import type { ImportItem } from '#shared/contract/imports';
import type { Page } from '#shared/contract/journal';
import { squaresIn } from '#shared/map/squares';
import type { Gm } from './gm';
import { drawRegion, writePlots } from './marches';

const HOLDINGS = [BELFRY, TOLL_HOUSE, HULK];

const mapOf = ({ name, rooms, floor, water, features, wanderers }: WrittenHolding): ImportItem => ({
  kind: 'holding',
  name,
  notes: '',
  wanderers: wanderers.join('\n'),
  style: null,
  floor: floor.flatMap(squaresIn),
  cave: [],
  water: water.flatMap(squaresIn),
  rooms: rooms.map((room, i) => ({ ...room, unnamed: false, key: i + 1, notes: '' })),
  troveKey: rooms.length,
  features,
  picture: null,
});

function stock(gm: Gm, { name, place, level, threshold, rooms, trove }: WrittenHolding): void {
  const id = gm.idOf('holdings', name);
  const { placeId } = holdingRows.get(gm.db, id);
  gm.run('place.rename', { id: placeId, name: place });
  gm.run('holding.update', { id, level, threshold });
  gm.run('trove.update', { id: gm.idOf('troves', name), ...trove });
  gm.takeDice(name);
  for (const { name, residents = [] } of rooms)
    for (const text of residents) gm.run('room.addResidents', { id: gm.idOf('rooms', name), text });
}

export function prepareWorld(gm: Gm): void {
  gm.run('calendar.set', SAMPLE.calendar);
  gm.run('import.commit', { items: [...OWN_LIBRARY, ...HOLDINGS.map(mapOf)] });
  for (const holding of HOLDINGS) stock(gm, holding);
  drawRegion(gm);
  gm.run('handout.add', { name: 'The founder’s bill', bytes: billPicture() });
  for (const reminder of SAMPLE.reminders) gm.run('reminder.save', reminder);
  for (const { title, kind } of NOTES) gm.run('note.create', { title, kind });
  writePlots(gm);
}

/** Comes after play, so that every link has something to bind to. */
export function writeUp(gm: Gm): void {
  const write = (type: Page['type'], id: number, text: string) =>
    gm.run('text.write', { page: { type, id }, text });

  for (const { title, text } of NOTES) write('note', gm.idOf('notes', title), text);
  for (const [name, { notes }] of Object.entries(PLACES))
    if (notes) write('place', gm.idOf('places', name), notes);
  for (const { name, notes, rooms } of HOLDINGS) {
    write('holding', gm.idOf('holdings', name), notes);
    for (const room of rooms) write('room', gm.idOf('rooms', room.name), room.notes);
  }
  for (const { sheet, notes } of [HADWIN, OTTILIE, PELL, TANSY])
    write('character', gm.idOf('characters', sheet.name), notes);
  for (const [i, { title, text, secrets }] of NIGHTS.entries()) {
    gm.run('night.update', { id: i + 1, title });
    write('night', i + 1, text);
    write('secrets', i + 1, secrets);
  }
  for (const [text, names] of Object.entries(PLANS)) {
    for (const name of names) {
      const noteId = gm.idOf('notes', name);
      gm.run('plan.add', {
        accomplishmentId: gm.idOf('accomplishments', text),
        subject: noteId
          ? { type: 'note', id: noteId }
          : { type: 'holding', id: gm.idOf('holdings', name) },
      });
    }
  }
}
