// The sample's region, and what goes on in it.
import { placeRows } from '#records/holdings';
import { bestiaryOf } from '#records/library/entries';
import { loadRegion, pinOn, saveLand } from '#records/region';
import { insertUnopened } from '#records/whole-holding';
import { FACTION_PLANS, FOUND_AT, RUMOURS } from '#resources/eel-weir/plots';
import { HOME, MARCHES, PLACES, WAYS } from '#resources/eel-weir/region';
import { neighboursOf } from '#shared/region/hexes';
import type { Gm } from './gm';

/** The places of the written Holdings are there already. */
export function drawRegion(gm: Gm): void {
  const { db } = gm;
  saveLand(db, MARCHES);
  for (const way of WAYS) gm.run('region.addWay', way);
  for (const [name, { hex, town = false, known = false, holding }] of Object.entries(PLACES)) {
    const id = gm.idOf('places', name) || gm.run('place.add', { name });
    placeRows.update(db, id, { town, ...pinOn(db, hex) });
    gm.run('region.revealPlace', { id, known });
    if (!holding) continue;
    const mainId = bestiaryOf(db).find((kind) => kind.name === holding.main)?.id ?? null;
    insertUnopened(db, name, { ...holding, seed: holding.name, mainId });
  }
  // The party came by road.
  const hexes = loadRegion(db)
    .ways.flatMap((way) => (way.kind === 'road' ? way.hexes : []))
    .flatMap((hex) => neighboursOf(MARCHES.grid, hex));
  gm.run('region.reveal', { hexes, known: true });
}

export function writePlots(gm: Gm): void {
  for (const [title, [place, attitude]] of Object.entries(FOUND_AT)) {
    const placeId = gm.idOf('places', place);
    gm.run('note.update', { id: gm.idOf('notes', title), placeId, attitude });
  }
  for (const { about, toldAt = HOME, ...rumour } of RUMOURS) {
    const id = gm.idOf('places', about);
    gm.run('rumour.save', {
      ...rumour,
      placeId: gm.idOf('places', toldAt),
      about: id ? { type: 'place', id } : { type: 'note', id: gm.idOf('notes', about) },
    });
  }
}

export function hearRumours(gm: Gm, tonight: number): void {
  for (const { text } of RUMOURS.filter(({ night }) => night === tonight))
    gm.run('rumour.setHeard', { id: gm.idOf('rumours', text), heard: true });
}

/** After play, so that they stand where the journal says. */
export function setPlansGoing(gm: Gm): void {
  for (const [title, { taken, ...plan }] of Object.entries(FACTION_PLANS)) {
    const id = gm.run('factionPlan.save', { ...plan, noteId: gm.idOf('notes', title) });
    gm.run('factionPlan.setTaken', { id, taken });
  }
}
