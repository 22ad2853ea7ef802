import pluralize from 'pluralize';
import { z } from 'zod';
import { capitalised, count, listOf } from '#shared/words';
import { STORED_TABLES } from '../stored-tables';
import type { Damage, DamagedRow } from './damage';

const MOST_NAMED = 8;

const named = z.object({ name: z.string(), title: z.string(), block: z.string() }).partial();

/** A stat block is read as text, since it may be the very thing that is damaged. */
function nameOf({ row }: DamagedRow): string | undefined {
  const { name, title, block } = named.safeParse(row).data ?? {};
  return name || title || block?.match(/name":"([^"]+)"/)?.[1];
}

/** Where a table's own noun would say too little in a list of all kinds. */
const NOUNS: Record<string, string> = {
  attendance: 'attendance record',
  bestiary: 'bestiary entry',
  campaign: 'campaign record',
  dice: 'dice seed',
  expeditions: 'expedition record',
  gear: 'item',
  houseRules: 'rule set',
  ledger: 'ledger entry',
  loot: 'piece of loot',
  mapChunks: 'map part',
  mapFeatures: 'map feature',
  maps: 'map setting',
  monsterGroups: 'stat block',
  tableRows: 'table row',
};

const nounOf = (table: string): string =>
  NOUNS[table] ?? STORED_TABLES.find(({ name }) => name === table)?.noun ?? 'record';

type IsSure = (damagedRow: DamagedRow) => boolean;

function describe(noun: string, damagedRows: DamagedRow[], isSure: IsSure): string {
  const names = damagedRows.flatMap((damagedRow) => nameOf(damagedRow) ?? []);
  const amount = damagedRows.every(isSure)
    ? count(damagedRows.length, noun, pluralize(noun))
    : `Some ${pluralize(noun)}`;
  const more = damagedRows.length > Math.min(names.length, MOST_NAMED) ? ['others'] : [];
  const list = listOf([...names.slice(0, MOST_NAMED).map((name) => `“${name}”`), ...more]);
  return capitalised(names.length > 0 ? `${amount}: ${list}` : amount);
}

const byKind = (damagedRows: DamagedRow[], isSure: IsSure = () => true): string[] =>
  [...Map.groupBy(damagedRows, ({ table }) => nounOf(table))].map(([noun, some]) =>
    describe(noun, some, isSure),
  );

const pictures = (amount: number): string[] => (amount > 0 ? [count(amount, 'picture')] : []);

export function reportOf(damage: Damage, { hadBackup }: { hadBackup: boolean }) {
  const { lost, unpictured } = damage;
  const unknown = [...damage.incomplete.keys()].filter(
    (table) => !hadBackup && !lost.some((damagedRow) => damagedRow.table === table),
  );
  // An id that could not be read may never have had a row, and nor may what a spoilt page gave.
  const isSure: IsSure = ({ table, row }) => row !== undefined && !damage.incomplete.has(table);
  return {
    recovered: [...byKind(damage.recovered), ...pictures(damage.picturesRecovered)],
    lost: [
      ...byKind(lost, isSure),
      ...[...new Set(unknown.map(nounOf))].map((noun) => `Perhaps some ${pluralize(noun)}`),
      ...unpictured.map((damagedRow) => {
        const name = nameOf(damagedRow);
        return `A picture (${nounOf(damagedRow.table)}${name ? ` “${name}”` : ''})`;
      }),
    ],
  };
}
