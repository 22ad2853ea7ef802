/** A chance to a tenth of a point, for tables that compare. */
export const points = (chance: number): string => (chance * 100).toFixed(1);

/** What is merely unlikely is not called impossible, nor what is likely certain. */
export function share(chance: number): string {
  if (chance > 1e-12 && chance < 0.0005) return '<0.1%';
  if (chance < 1 - 1e-12 && chance >= 0.9995) return '>99.9%';
  return `${points(chance)}%`;
}
