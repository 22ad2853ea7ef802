// Who lives in a generated world, what they are planning, and what they say.
import type { Attitude } from '#shared/domain/meeting';
import { type FactionPlan, PLAN_LENGTHS } from '#shared/domain/plots';
import { type Grid, stepsBetween } from '#shared/region/hexes';
import { canLiveAt } from '../holdings/kinds';
import type { Random } from '../holdings/layout/sketch';
import { type Drawer, filledIn } from './names';
import type { Kind, NamedSite, NamedTown, Places } from './places';

/** A person or a faction. */
export interface Figure {
  name: string;
  text: string;
  town: NamedTown;
  attitude: Attitude;
  plan: Omit<FactionPlan, 'nextAt'> | null;
}

interface Rumour {
  text: string;
  isTrue: boolean;
  town: NamedTown;
  about: NamedSite | Figure;
}

export interface Cast {
  figures: Figure[];
  /** The first is true, and leads from the home town to the nearest Holding. */
  rumours: Rumour[];
}

interface Stage extends Places {
  grid: Grid;
  drawer: Drawer;
  random: Random;
  bestiary: Kind[];
}

const AT_HOME = { people: 4, rumours: 5 };
const ELSEWHERE = { people: 1, rumours: 2 };
const FACTIONS = [
  { attitude: 'civil', everyDays: 10 },
  { attitude: 'wary', everyDays: 14 },
] as const;
const TOWNSFOLK: Attitude[] = ['friendly', 'civil', 'wary', 'civil'];

const link = ({ name }: { name: string }) => `[[${name}]]`;

const nearest = ({ grid, sites }: Stage, town: NamedTown): NamedSite[] =>
  sites.toSorted(
    (a, b) => stepsBetween(grid, town.hex, a.hex) - stepsBetween(grid, town.hex, b.hex),
  );

function person(stage: Stage, town: NamedTown, attitude: Attitude): Figure {
  const { name, text } = stage.drawer.entry('townsfolk');
  const site = stage.random.pick(nearest(stage, town).slice(0, 4));
  const names = { PLACE: link(site), TOWN: link(town) };
  return { name, text: filledIn(text, names), town, attitude, plan: null };
}

/** Its row is what it is, its aim and its steps. Too few steps for a clock leave the first blank. */
function faction(stage: Stage, town: NamedTown, site: NamedSite, pace: (typeof FACTIONS)[number]) {
  const { name, text } = stage.drawer.entry('factions');
  const [what = '', ...parts] = text.split(';').map((part) => part.trim());
  const home = stage.towns[0] ?? town;
  const [goal = 'Its own ends', ...written] = parts.map((part) =>
    filledIn(part, { PLACE: site.name, TOWN: home.name }),
  );
  const length = PLAN_LENGTHS.find((steps) => steps >= written.length) ?? Math.max(...PLAN_LENGTHS);
  const steps = Array.from({ length }, (_, i) => written.at(i - length) ?? '');
  const names = { PLACE: link(site), TOWN: link(home) };
  const aim = parts[0] ? `\n\n**Aim:** ${filledIn(parts[0], names)}.` : '';
  return {
    name,
    text: filledIn(what.replace(/(?<=[\p{L}\d])$/u, '.'), names) + aim,
    town,
    attitude: pace.attitude,
    plan: { goal, steps, taken: 0, everyDays: pace.everyDays },
  };
}

/** A false one names a kind that could not be living there, so that it cannot come true by chance. */
function rumourOfPlace(stage: Stage, town: NamedTown, site: NamedSite, isTrue: boolean): Rumour {
  const { level, main } = site.holding;
  const others = stage.bestiary
    .filter((kind) => !kind.named && kind !== main && !canLiveAt(level, kind))
    .sort((a, b) => Math.abs(a.level - level) - Math.abs(b.level - level))
    .slice(0, 8);
  const told = isTrue || others.length === 0 ? main : stage.random.pick(others);
  const names = { PLACE: site.name, RESIDENTS: told?.plural.toLowerCase() ?? 'monsters' };
  const text = filledIn(stage.drawer.row('rumours-places'), names);
  return { text, isTrue: told === main, town, about: site };
}

export function castWorld(stage: Stage): Cast {
  const { towns, sites, random, drawer } = stage;
  const sizeOf = (town: NamedTown) => (town === towns[0] ? AT_HOME : ELSEWHERE);
  const people = towns.flatMap((town) =>
    random
      .shuffled(TOWNSFOLK)
      .slice(0, sizeOf(town).people)
      .map((attitude) => person(stage, town, attitude)),
  );
  const coveted = random.shuffled(sites.slice(1, 7));
  const factions = FACTIONS.flatMap((pace, i) => {
    const [town, site] = [towns[i % towns.length], coveted[i] ?? sites[0]];
    return town && site ? faction(stage, town, site, pace) : [];
  });

  const told = new Set<NamedSite>();
  const ofPlaces = towns.flatMap((town) => {
    const { rumours } = sizeOf(town);
    const isHome = town === towns[0];
    const lie = random.between(1, isHome ? rumours - 1 : 2 * rumours - 1);
    const untold = (isHome ? sites : nearest(stage, town)).filter((site) => !told.has(site));
    return untold.slice(0, rumours).map((site, i) => {
      told.add(site);
      return rumourOfPlace(stage, town, site, i !== lie);
    });
  });
  const ofPeople = factions.flatMap(({ name }, i) => {
    const about = people[i];
    if (!about) return [];
    const names = { PERSON: about.name, FACTION: name.replace(/^The /, 'the ') };
    const text = filledIn(drawer.row('rumours-people'), names);
    return { text, isTrue: random.oneIn(2), town: about.town, about };
  });
  return { figures: [...people, ...factions], rumours: [...ofPlaces, ...ofPeople] };
}
