import type { Migration } from '../upgrade';

/** A trap that was known is found, and any other is hidden: neither is spent. */
export const upgradeHalts: Migration = (upgrade) => {
  upgrade.rewrite('mapFeatures', { add: ['spent TEXT'] });
  upgrade.rewrite('maps', { add: ['halt TEXT'] });
};
