import type { Backup } from '#shared/contract/safety';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const NEWEST_KEPT = 6;
const MOST_BYTES = 3e9;
/** However large they are. */
const FEWEST_KEPT = 4;
const TURNING_POINTS_KEPT_FOR = 30 * DAY;

/** Up to each age, one backup is kept from every stretch of this length. */
const TIERS = [
  { age: DAY, stretch: HOUR },
  { age: 7 * DAY, stretch: DAY },
  { age: 56 * DAY, stretch: 7 * DAY },
  { age: 364 * DAY, stretch: 28 * DAY },
  { age: Infinity, stretch: 364 * DAY },
];

/** These may hold what no later backup does, or be the last that an older release can open. */
function isTurningPoint({ at, about }: Backup, now: number): boolean {
  if (about?.reason === 'migration') return true;
  const isFork = about?.reason === 'restore' || about?.reason === 'rescue';
  return isFork && now - at < TURNING_POINTS_KEPT_FOR;
}

function outdated<Kept extends Backup>(backups: Kept[], now: number): Kept[] {
  const covered = new Set<string>();
  return backups.filter((backup, index) => {
    const { stretch = HOUR } = TIERS.find(({ age }) => now - backup.at < age) ?? {};
    const period = `${stretch} ${Math.floor(backup.at / stretch)}`;
    const isSpare = covered.has(period);
    covered.add(period);
    return isSpare && index >= NEWEST_KEPT && !isTurningPoint(backup, now);
  });
}

/** The one whose neighbours are nearest each other for their age. Never the newest or the oldest. */
function leastMissed<Kept extends Backup>(backups: Kept[], now: number): Kept | undefined {
  const gaps = backups.flatMap((backup, index) => {
    const [newer, older] = [backups[index - 1], backups[index + 1]];
    if (!newer || !older || isTurningPoint(backup, now)) return [];
    return { backup, gap: (now - older.at + HOUR) / (now - newer.at + HOUR / 60) };
  });
  return gaps.sort((a, b) => a.gap - b.gap)[0]?.backup;
}

const bytesOf = (backups: Backup[]) =>
  backups.reduce((sum, { about }) => sum + (about?.contents.bytes ?? 0), 0);

/** Which of these, given newest first, can go. */
export function surplus<Kept extends Backup>(backups: Kept[], now: number): Kept[] {
  const spare = outdated(backups, now);
  for (;;) {
    const kept = backups.filter((backup) => !spare.includes(backup));
    const isTooMuch = kept.length > FEWEST_KEPT && bytesOf(kept) > MOST_BYTES;
    const next = isTooMuch && leastMissed(kept, now);
    if (!next) return spare;
    spare.push(next);
  }
}
