import type { CommandContext } from '#play/context';
import { addPlan } from '#play/faction-plans';
import { hearRumour } from '#play/rumours';
import { putParty } from '#play/travel/position';
import { campaignRow } from '#records/campaign';
import { holdingRows, placeRows } from '#records/holdings';
import { noteRows } from '#records/journal';
import { hasParty } from '#records/maps';
import { adoptLinks, writePage } from '#records/pages';
import { addPlace } from '#records/places';
import { pinOn, regionPlaces, saveLand, setHexesKnown, setPlaceKnown } from '#records/region';
import { addRumour } from '#records/rumours';
import { insertUnopened } from '#records/whole-holding';
import type { Figure } from '#rules/world/cast';
import type { NamedTown } from '#rules/world/places';
import { footingFor, type World } from '#rules/world/world';
import { UNSAVED } from '#shared/domain/creature';
import type { Database } from '#store/database';

/** Each keeps its part of the map, but none is left in the sea or on top of another. */
function moveOldPlaces(db: Database, world: World): void {
  const taken = new Set([...world.towns, ...world.sites].map(({ hex }) => hex));
  for (const { id, hex } of regionPlaces(db)) {
    const footing = footingFor(world, hex ?? 0, taken);
    taken.add(footing);
    placeRows.update(db, id, pinOn(db, footing));
  }
}

function addTown(db: Database, { name, hex }: NamedTown): number {
  const id = addPlace(db, { name, town: true, ...pinOn(db, hex) });
  setPlaceKnown(db, id, true);
  return id;
}

function addSite(db: Database, { name, hex, holding }: World['sites'][number]): number {
  const placeId = addPlace(db, { name, ...pinOn(db, hex) });
  insertUnopened(db, name, { ...holding, mainId: holding.main?.id ?? null });
  return placeId;
}

function addFigure(ctx: CommandContext, figure: Figure, placeId: number): number {
  const { name: title, text, attitude, plan } = figure;
  const kind = plan ? 'faction' : 'person';
  const id = noteRows.insert(ctx.db, { kind, title, text: '', placeId, attitude });
  writePage(ctx.db, { type: 'note', id }, text);
  if (plan) addPlan(ctx, { ...plan, noteId: id });
  return id;
}

/** A party that is deep in a Holding stays there. */
function startingPlace(db: Database, homeId: number): number {
  const { holdingId } = campaignRow.get(db, 1);
  return holdingId && hasParty(db, holdingId) ? holdingRows.get(db, holdingId).placeId : homeId;
}

/** Returns the home town's id. */
export function storeWorld(ctx: CommandContext, world: World): number {
  const { db } = ctx;
  const { towns, sites, figures } = world;
  saveLand(db, world.land);
  moveOldPlaces(db, world);
  setHexesKnown(db, world.known, true);

  const ids = new Map<unknown, number>();
  const idOf = (one: unknown) => ids.get(one) ?? UNSAVED;
  for (const town of towns) ids.set(town, addTown(db, town));
  for (const site of sites) ids.set(site, addSite(db, site));
  for (const figure of figures) ids.set(figure, addFigure(ctx, figure, idOf(figure.town)));
  adoptLinks(
    db,
    [...towns, ...sites, ...figures].map(({ name }) => name),
  );
  const homeId = idOf(towns[0]);
  putParty(ctx, { placeId: startingPlace(db, homeId) });

  const [hook] = world.rumours.map(({ town, about, ...rumour }) =>
    addRumour(db, {
      ...rumour,
      placeId: idOf(town),
      about: { type: 'hex' in about ? 'place' : 'note', id: idOf(about) },
    }),
  );
  // So that the players have somewhere to go.
  if (hook) hearRumour(ctx, hook);
  return homeId;
}
