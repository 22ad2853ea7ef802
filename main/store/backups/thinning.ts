import type { Backup } from '#shared/contract/safety';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const NEWEST_KEPT = 6;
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

/** Which of these, given newest first, can go. */
export function surplus<Kept extends Backup>(backups: Kept[], now: number): Kept[] {
  const covered = new Set<string>();
  return backups.filter((backup, index) => {
    const { stretch = HOUR } = TIERS.find(({ age }) => now - backup.at < age) ?? {};
    const period = `${stretch} ${Math.floor(backup.at / stretch)}`;
    const isSpare = covered.has(period);
    covered.add(period);
    return isSpare && index >= NEWEST_KEPT && !isTurningPoint(backup, now);
  });
}
