import type { Migration } from '../upgrade';

export const upgradeTroves: Migration = (upgrade) =>
  upgrade.rewrite('troves', { add: ["specialAbilities TEXT NOT NULL DEFAULT '[]'"] });
