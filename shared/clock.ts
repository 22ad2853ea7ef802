import { count } from './words';

// The campaign clock counts minutes from midnight at the start of day 1.
export const HOUR = 60;
export const DAY = 24 * HOUR;

export const ROUNDS_A_MINUTE = 6;

export const dayOf = (minute: number): number => Math.floor(minute / DAY) + 1;

export function timeOf(minute: number): string {
  const parts = [Math.floor((minute % DAY) / HOUR), minute % HOUR];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function duration(minutes: number): string {
  const parts: [number, string][] = [
    [Math.floor(minutes / DAY), 'day'],
    [Math.floor((minutes % DAY) / HOUR), 'hour'],
    [minutes % HOUR, 'minute'],
  ];
  return parts.flatMap(([amount, unit]) => (amount > 0 ? [count(amount, unit)] : [])).join(' ');
}
