// Which kinds of monster live in a Holding.
import { sharesWord } from '#shared/abilities/words';
import { PLAIN_MONSTER } from '#shared/blanks';
import type { BestiaryEntry } from '#shared/domain/monster';
import type { Style } from '#shared/map/terms';
import { sameName } from '#shared/words';
import { type Dice, pick } from '../dice/dice';

export interface Mix {
  /** The most numerous, from whom the leader comes. */
  main: BestiaryEntry;
  companions: BestiaryEntry[];
}

interface Site {
  level: number;
  style: Style | null;
}

/** Every resident is made the Holding's level. A higher kind keeps its powers, so it counts as further off. */
const gapTo = (level: number, kind: BestiaryEntry): number =>
  kind.level > level ? 2 * (kind.level - level) : level - kind.level;

const GAPS = { close: 1, near: 3 };

export const canLiveAt = (level: number, kind: BestiaryEntry): boolean =>
  gapTo(level, kind) <= GAPS.near;

const NOBODY_IN_PARTICULAR = {
  ...PLAIN_MONSTER,
  name: 'Resident',
  plural: 'Residents',
  leader: 'Leader',
  haunt: null,
  source: '',
};

export const leaderOf = ({ leader, name }: BestiaryEntry): string => leader || `${name} chief`;

export function pickMain(
  dice: Dice,
  bestiary: BestiaryEntry[],
  { level, style }: Site,
): BestiaryEntry {
  const common = bestiary.filter(({ leader, named }) => leader || !named);
  const near = common.filter((kind) => canLiveAt(level, kind));
  const led = near.filter(({ leader }) => leader);
  const atHome = (kinds: BestiaryEntry[]) => kinds.filter(({ haunt }) => style && haunt === style);
  const best = [atHome(led), led, atHome(near), common].find(({ length }) => length > 0);
  if (!best) return { ...NOBODY_IN_PARTICULAR, level };
  const most = Math.max(GAPS.close, Math.min(...best.map((kind) => gapTo(level, kind))));
  return pick(
    dice,
    best.filter((kind) => gapTo(level, kind) <= most),
  );
}

const traitsOf = ({ abilities }: BestiaryEntry): string[] =>
  abilities.flatMap((ability) => (ability.type === 'is' ? ability.words : []));

/** Its chances of being picked. Where the bestiary says nothing of either, any two may live together. */
function affinity(main: BestiaryEntry, kind: BestiaryEntry, home: Style | null): number {
  const [ours, theirs] = [traitsOf(main), traitsOf(kind)];
  const shared = theirs.filter((trait) => sharesWord([trait], ours)).length;
  const isAtHome = home !== null && kind.haunt === home;
  const isUnknown = !main.haunt && !kind.haunt && ours.length + theirs.length === 0;
  return 4 * shared + Number(isAtHome || isUnknown);
}

/** A kind that suits the Holding, and one or two that belong with it if the bestiary has them. */
export function pickMix(
  dice: Dice,
  bestiary: BestiaryEntry[],
  site: Site,
  main = pickMain(dice, bestiary, site),
): Mix {
  const companions: BestiaryEntry[] = [];
  for (let wanted = pick(dice, [1, 2, 2]); wanted > 0; wanted--) {
    const taken = [leaderOf(main), ...[main, ...companions].map(({ name }) => name)];
    const lots = bestiary
      .filter((kind) => !kind.named && canLiveAt(site.level, kind))
      .filter((kind) => !taken.some((name) => sameName(name, kind.name)))
      .flatMap((kind) =>
        Array.from({ length: affinity(main, kind, site.style ?? main.haunt) }, () => kind),
      );
    if (lots.length > 0) companions.push(pick(dice, lots));
  }
  return { main, companions };
}
