import type { Migration } from '../upgrade';

export const upgradeHandouts: Migration = (upgrade) =>
  upgrade.rewrite('handouts', { add: ['shownNight INTEGER'] });
