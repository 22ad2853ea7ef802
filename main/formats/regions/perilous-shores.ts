// Perilous Shores, by Watabou.
import { z } from 'zod';
import type { FoundRegion } from '#shared/contract/found-region';
import { distance, type Point } from '#shared/map/squares';
import { centreOfHex, type Grid, type Hex, neighboursOf, stepsBetween } from '#shared/region/hexes';
import { LAYOUTS } from '#shared/region/terms';
import { capitalised, nameKey } from '#shared/words';
import type { Reading } from '../found';
import { essentials, integer, paragraphs, readable } from '../maps/draft';
import { given, shapedLike } from '../shapes';
import { RegionDraft } from './draft';
import { terrainOfWords } from './terrain-words';

const text = z.string().catch('');
const site = z.object({
  name: text,
  type: text,
  walled: z.boolean().catch(false),
  info: text,
  link: text,
});
const cell = z.object({
  q: integer,
  r: integer,
  terrain: text,
  town: site.nullish(),
  danger: site.nullish(),
});

/** "q3_r-1" */
const address = z
  .string()
  .regex(/^q-?\d{1,6}_r-?\d{1,6}$/)
  .transform((id): Point => {
    const [x = 0, y = 0] = id.match(/-?\d+/g)?.map(Number) ?? [];
    return { x, y };
  });
const edge = z
  .string()
  .transform((ids) => ids.split(':'))
  .pipe(z.tuple([address, address]));
const river = z.object({ name: text, parent: z.unknown().optional(), channel: z.array(edge) });
const area = z.object({ name: z.string(), hexes: z.array(address) });

const realm = z.looseObject({
  name: text,
  layout: z.enum(LAYOUTS),
  hexes: z.custom<object>((value) => typeof value === 'object' && value !== null),
});

export const isPerilousShores = shapedLike(
  z.object({ hexes: given, layout: z.string().regex(/^(odd|even)-[qr]$/) }),
  z.object({ hexes: given, bp: given }),
);

function addCell(draft: RegionDraft, hex: Hex, { terrain, town, danger }: z.infer<typeof cell>) {
  const known = terrainOfWords([terrain.toLowerCase()]);
  if (terrain && !known) draft.unknownWords.add(terrain);
  draft.terrain.set(hex, known ?? 'plain');
  for (const one of [town, danger]) {
    if (!one) continue;
    const sort = capitalised(one.type || (one === town ? 'town' : 'danger'));
    const what = one === town && `${sort}${one.walled ? ', walled' : ''}.`;
    const notes = paragraphs(what, one.info, one.link);
    draft.place(
      { hex, name: one.name, notes, town: one === town, hasHolding: one === danger },
      sort,
    );
  }
}

/** Leaves out each hex that the river can do without. */
function straightened(grid: Grid, hexes: Hex[]): Hex[] {
  const kept: Hex[] = [];
  for (const hex of hexes) {
    while (kept.length > 1 && stepsBetween(grid, kept.at(-2) ?? hex, hex) < 2) kept.pop();
    if (hex !== kept.at(-1)) kept.push(hex);
  }
  return kept;
}

/**
 * Its rivers run between hexes, from the mouth up, and ours run through them. Two edges in a row
 * belong to one hex, so those are the hexes that it goes through.
 */
function addRiver(
  draft: RegionDraft,
  { name, parent, channel }: z.infer<typeof river>,
  wet: Set<Hex>,
): void {
  const { grid, terrain } = draft;
  const edges = channel
    .toReversed()
    .map((banks) => banks.flatMap((point) => draft.find(point) ?? []));
  const [first = [], second = first.slice(1)] = edges;
  const [last = [], lastButOne = []] = edges.toReversed();
  const course = [
    ...first.filter((hex) => !second.includes(hex)),
    ...edges.slice(1).flatMap((banks, i) => banks.filter((hex) => edges[i]?.includes(hex))),
  ];
  const end = course.at(-1);
  if (end === undefined) return;

  const near = neighboursOf(grid, end);
  const within = parent ? [end, ...near, ...near.flatMap((hex) => neighboursOf(grid, hex))] : [];
  const sea = near.filter(
    (hex) =>
      terrain.get(hex) === 'water' && last.every((bank) => stepsBetween(grid, bank, hex) < 2),
  );
  const otherBank = last.filter((hex) => hex !== end && !lastButOne.includes(hex));
  const [mouth = end] = [...within.filter((hex) => wet.has(hex)), ...sea, ...otherBank];
  const hexes = straightened(grid, [...course, mouth]);
  for (const hex of hexes) wet.add(hex);
  draft.path(
    'river',
    name,
    hexes.map((hex) => draft.pointOf(hex)),
  );
}

/** Its name goes on the hex nearest its middle that has nothing else written on it. */
function nameArea(
  draft: RegionDraft,
  { name, hexes: points }: z.infer<typeof area>,
  taken: Set<Hex>,
) {
  const hexes = points
    .flatMap((point) => draft.find(point) ?? [])
    .filter((hex) => draft.terrain.has(hex));
  const centres = hexes.map((hex) => centreOfHex(draft.grid, hex));
  const mean = (axis: 'x' | 'y') => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
  const middle = { x: mean('x'), y: mean('y') };
  const cost = (hex: Hex) =>
    distance(centreOfHex(draft.grid, hex), middle) + (taken.has(hex) ? 1000 : 0);
  const [best] = hexes.sort((a, b) => cost(a) - cost(b));
  if (best === undefined) return;
  taken.add(best);
  draft.note(best, name);
}

export function readPerilousShores(value: unknown, fileName: string): Reading<FoundRegion> {
  const warnings: string[] = [];
  const file = essentials(realm, value, 'Perilous Shores');
  const cells = readable(cell, file.hexes, 'hex', warnings).map((one) => ({
    ...one,
    x: one.q,
    y: one.r,
  }));
  const draft = new RegionDraft(file.layout, cells);
  const taken = new Set<Hex>();
  for (const one of cells) {
    const hex = draft.find(one) ?? 0;
    addCell(draft, hex, one);
    if (one.town || one.danger) taken.add(hex);
  }
  const wet = new Set<Hex>();
  const rivers = readable(river, file.rivers, 'river', warnings);
  for (const one of rivers.sort((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent))))
    addRiver(draft, one, wet);
  for (const road of readable(z.array(address), file.roads, 'road', warnings))
    draft.path('road', '', road);

  const placeNames = new Set(
    cells.flatMap(({ town, danger }) => [town, danger].map((one) => nameKey(one?.name ?? ''))),
  );
  for (const one of readable(area, file.features, 'feature', warnings))
    if (!placeNames.has(nameKey(one.name))) nameArea(draft, one, taken);
  return draft.finish(file.name, fileName, warnings);
}
