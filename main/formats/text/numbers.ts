const GROUPED = /^\d{1,3}(?:([,.'’ ])\d{3})(?:\1\d{3})*(?!\d)/;

/**
 * The first number in a text, with any grouping of thousands. Every field read with this is whole,
 * so "1.200" is twelve hundred.
 */
export function numberIn(text: string): number | null {
  const [, sign, digits] = /([-−]?)(\d[\d,.'’ ]{0,24})/.exec(text) ?? [];
  if (!digits) return null;
  const integer =
    (digits.startsWith('0') ? null : GROUPED.exec(digits)?.[0]) ?? /^\d+/.exec(digits)?.[0] ?? '';
  const fraction = /^[.,](\d+)/.exec(digits.slice(integer.length))?.[1] ?? '0';
  const value = Number(`${integer.replace(/\D/g, '')}.${fraction}`);
  return sign && value ? -value : value;
}
