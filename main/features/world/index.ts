import type { Commands, Queries, QueryContext } from '#play/context';
import { ensureStarter } from '#play/library/rows';
import { diceRow } from '#records/campaign';
import { activeCharacters } from '#records/characters';
import { holdingRows, placeRows } from '#records/holdings';
import { noteRows } from '#records/journal';
import { bestiaryOf } from '#records/library/entries';
import { findTableFor, rollable } from '#records/library/tables';
import { loadSheet, regionSettings } from '#records/region';
import { STARTER_TABLES } from '#resources/tables';
import { WORLD_TABLES } from '#resources/world-tables';
import { seededDice } from '#rules/dice/seeded';
import { partyLevel } from '#rules/growth/plunder';
import { rollSeed } from '#rules/holdings/new-map';
import type { Tables } from '#rules/tables/rolling';
import type { NamedTown } from '#rules/world/places';
import { generateWorld } from '#rules/world/world';
import type { Parsed } from '#shared/contract/index';
import { TABLE_ROLES } from '#shared/library-sections';
import type { Pin } from '#shared/region/chart';
import { boxOfGrid, centreOfHex } from '#shared/region/hexes';
import type { Database } from '#store/database';
import { storeWorld } from './storing';

/** A campaign that is older than one of these tables has the house default. */
const tablesOf =
  (db: Database): Tables =>
  (role) => {
    const own = findTableFor(db, role);
    return own ? rollable(db, own) : STARTER_TABLES[role];
  };

function worldOf({ db }: QueryContext, { draw, ...recipe }: Parsed<'world.generate'>) {
  const places = placeRows.all(db);
  const dice = seededDice(`${diceRow.get(db, 1).seed} world ${places.length} ${draw}`);
  const seed = recipe.seed || rollSeed(dice);
  const notes = noteRows.all(db).map(({ title }) => ({ name: title }));
  const library = {
    tables: tablesOf(db),
    bestiary: bestiaryOf(db),
    named: [...places, ...holdingRows.all(db), ...notes],
  };
  const level = partyLevel(activeCharacters(db));
  return { seed, ...generateWorld({ ...recipe, seed, level }, library) };
}

function replaced(db: Database): string | null {
  const { grid, picture } = loadSheet(db);
  if (!grid && !picture) return null;
  const lost = [picture && 'picture', grid && 'hexes, with their rivers, roads and notes'];
  return `A new world takes the place of the region’s ${lost.filter(Boolean).join(' and ')}. Its places and Holdings are kept.`;
}

export const queries: Queries<'world.preview'> = {
  'world.preview'(ctx, recipe) {
    const { seed, land, towns, sites, figures } = worldOf(ctx, recipe);
    const { name, grid, terrain, ways } = land;
    const pin = ({ name, hex }: NamedTown, level: number | null): Pin => ({
      name,
      at: centreOfHex(grid, hex),
      kind: level === null ? 'town' : 'holding',
      level,
    });
    const pins = [
      ...towns.map((town) => pin(town, null)),
      ...sites.map((site) => pin(site, site.holding.level)),
    ];
    const { miles } = regionSettings(ctx.db);
    return {
      seed,
      name,
      chart: { extent: boxOfGrid(grid), miles, grid, terrain, ways, pins, names: [], party: null },
      factions: figures.filter(({ plan }) => plan).map(({ name }) => name),
      replaces: replaced(ctx.db),
    };
  },
};

export const commands: Commands<'world.generate'> = {
  'world.generate'(ctx, recipe) {
    const { db } = ctx;
    ctx.gate(replaced(db));
    const world = worldOf(ctx, recipe);
    const { seed, land, sites } = world;
    for (const role of TABLE_ROLES) if (role in WORLD_TABLES) ensureStarter(db, role);
    const id = storeWorld(ctx, world);
    const home = { subject: { type: 'place', id }, name: placeRows.get(db, id).name } as const;
    ctx.log({
      type: 'worldGenerated',
      ...recipe,
      seed,
      name: land.name,
      home,
      holdings: sites.length,
    });
    ctx.label = `generating ${land.name}`;
    return id;
  },
};
