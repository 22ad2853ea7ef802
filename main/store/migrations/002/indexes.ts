import type { Migration } from '../upgrade';

/** Whenever time passes, the few groups that do something each round or day are looked for. */
export const upgradeIndexes: Migration = ({ db }) => {
  db.sqlite.exec(
    `CREATE INDEX monsterGroups_timed ON monsterGroups (id) WHERE instr(block, '"each ')`,
  );
};
