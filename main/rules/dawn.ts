import { DAY, HOUR } from '#shared/clock';
import type { Setting } from './play';

export function nextDawn({ rules, now }: Setting): number {
  const dawn = rules.dawnHour * HOUR;
  return (Math.floor((now - dawn) / DAY) + 1) * DAY + dawn;
}
