// Intl takes milliseconds to load and microseconds a call, and a fight's screen makes hundreds.
let figures: Intl.NumberFormat | undefined;

export const listOf = (items: readonly string[]): string =>
  [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');

/** With a true minus sign. */
export function number(value: number): string {
  if (Number.isSafeInteger(value))
    return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',').replace('-', '−');
  figures ??= new Intl.NumberFormat('en-GB');
  return figures.format(value).replace('-', '−');
}

export const signed = (value: number): string => (value < 0 ? number(value) : `+${value}`);

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${number(amount)} ${amount === 1 ? one : many}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function percentTo(decimals: number): (chance: number) => string {
  const least = 10 ** -decimals;
  return (chance) => {
    if (chance > 1e-12 && chance < least / 200) return `<${least.toFixed(decimals)}%`;
    if (chance < 1 - 1e-12 && chance >= 1 - least / 200)
      return `>${(100 - least).toFixed(decimals)}%`;
    return `${Math.abs(chance * 100).toFixed(decimals)}%`;
  };
}

export const percent = percentTo(0);

/** Rounds the running total, so that the parts of a whole still come to 100%. */
export function percents(chances: readonly number[]): string[] {
  let total = 0;
  return chances.map((chance) => {
    const before = Math.round(total * 100);
    total += chance;
    const share = Math.round(total * 100) - before;
    if (share === 0) return percent(Math.min(chance, 0.004));
    return percent(share === 100 ? Math.max(chance, 0.996) : share / 100);
  });
}

/** The form in which names are compared: case and spaces do not count. */
export const nameKey = (name: string): string => name.toLowerCase().replace(/\s+/g, '');

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** The lowest face with which a save succeeds, as in "5+". */
export const saveNeeds = (face: number): string => (face > 6 ? 'Never' : `${face}+`);
