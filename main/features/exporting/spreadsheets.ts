import { type Cell, writeCsv } from '#formats/csv';
import type { QueryContext } from '#play/context';
import { ledgerLineOf } from '#play/holders';
import { calendarOf } from '#records/calendar';
import { characterRows } from '#records/character-rows';
import { ledgerRows } from '#records/ledger';
import { plainMarkdown } from '#records/links';
import { writeAbilities, writeAbility } from '#shared/abilities/write';
import { dateOf } from '#shared/calendar';
import { timeOf } from '#shared/clock';
import type { Gear } from '#shared/domain/gear';
import { withoutLinks } from '#shared/markup';
import {
  countedGear,
  gearRemarks,
  notedGear,
  rankOf,
  timedCondition,
  toldApart,
} from '#shared/sheet-words';
import { fullSheet } from './sheets';
import { termsOf } from './terms';

function csvOf<Row>(rows: Row[], columns: Record<string, (row: Row) => Cell>): string {
  const cells = (row: Row) => Object.values(columns).map((cell) => cell(row));
  return writeCsv([Object.keys(columns), ...rows.map(cells)]);
}

const yesOrNo = (flag: boolean) => (flag ? 'yes' : 'no');

/** Each line begins with the gear that it is about. */
function aboutGear(gear: Gear[], linesOf: (gear: Gear) => string[]): string {
  const names = toldApart(gear.map(countedGear));
  return gear.flatMap((one, i) => linesOf(one).map((line) => `${names[i]}: ${line}`)).join('\n');
}

export function rosterCsv(ctx: QueryContext): string {
  const sheets = characterRows
    .all(ctx.db)
    .sort((a, b) => Number(a.hireling) - Number(b.hireling))
    .map((c) => ({ ...fullSheet(ctx, c.id), terms: termsOf(ctx.db, c) }));
  return csvOf(sheets, {
    Name: (c) => c.name,
    Player: (c) => c.player,
    Status: (c) => c.status,
    Hireling: (c) => yesOrNo(c.hireling),
    Way: (c) => c.title,
    Level: (c) => c.level,
    Tier: (c) => c.tier,
    PHY: (c) => c.stats.physique.score,
    CRA: (c) => c.stats.craft.score,
    SPI: (c) => c.stats.spirit.score,
    Hits: (c) => c.hits,
    'Max Hits': (c) => c.maxHits,
    FC: (c) => c.fc,
    Armour: (c) => c.armour,
    Shield: (c) => yesOrNo(c.shield),
    Thalers: (c) => c.thalers,
    Gear: (c) => c.gear.map(notedGear).join('\n'),
    'Gear abilities': (c) =>
      aboutGear(c.gear, ({ abilities }) => abilities.map((one) => writeAbility(one))),
    'Gear remarks': (c) => aboutGear(c.gear, (gear) => [gearRemarks(gear)].filter(Boolean)),
    Techniques: (c) => writeAbilities(c.abilities),
    Spells: (c) => c.spells.map(({ name }) => name).join('\n'),
    Tasks: (c) => c.tasks.map((task) => `${task.name} ${rankOf(task)}`.trim()).join('\n'),
    Wounds: (c) => c.wounds.map(({ name, lasts }) => `${name} (${lasts})`).join('\n'),
    Conditions: (c) => c.conditions.map(timedCondition).join('\n'),
    Accomplishments: (c) =>
      c.accomplishments
        .map(({ text, fulfilledAt }) => (fulfilledAt === null ? text : `${text} (fulfilled)`))
        .join('\n'),
    Notes: (c) => withoutLinks(plainMarkdown(ctx.db, c.notes)),
    'Weekly wage': (c) => c.terms?.wage ?? '',
    'Percent share': (c) => c.terms?.share ?? '',
    'Wages owed': (c) => c.terms?.owed ?? '',
    'Paid by': (c) => c.terms?.employer?.name ?? '',
  });
}

export function ledgerCsv({ db }: QueryContext): string {
  const calendar = calendarOf(db);
  const balances = new Map<number | string | null, number>();
  const entries = ledgerRows.all(db).map((entry) => {
    const account = entry.characterId ?? entry.formerHolder;
    const balance = (balances.get(account) ?? 0) + entry.thalers;
    balances.set(account, balance);
    return { ...ledgerLineOf(db, entry), balance };
  });
  return csvOf(entries, {
    'Game night': (entry) => entry.night,
    Date: (entry) => dateOf(calendar, entry.minute),
    Time: (entry) => timeOf(entry.minute),
    Holder: (entry) => entry.holder,
    Thalers: (entry) => entry.thalers,
    Balance: (entry) => entry.balance,
    Goods: (entry) => entry.goods,
    Quantity: (entry) => (entry.goods ? entry.quantity : ''),
    Reason: (entry) => entry.reason,
  });
}
