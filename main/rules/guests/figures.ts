import { percentTo } from '#shared/words';

/** A chance to a tenth of a point, for tables that compare. */
export const points = (chance: number): string => (chance * 100).toFixed(1);

export const share = percentTo(1);
