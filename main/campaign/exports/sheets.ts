import { dateOf } from '#shared/calendar';
import type { FullSheet, PaperSheets } from '#shared/contract/exports';
import { withoutSecrets } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { calendarOf } from '../calendar/tables';
import type { QueryContext } from '../context';
import { plainMarkdown } from '../journal/links';
import { partyQueries } from '../party/queries';
import { accomplishmentRows } from '../party/tables';
import { campaignRow } from '../table/tables';

export const fullSheet = (ctx: QueryContext, characterId: number): FullSheet => ({
  ...partyQueries['character.sheet'](ctx, { characterId }),
  accomplishments: accomplishmentRows.of(ctx.db, ['characterId', characterId]),
});

export function paperSheets(ctx: QueryContext, characterIds: number[]): PaperSheets {
  const { db, night, now } = ctx;
  return {
    asOf: `${campaignRow.get(db, 1).name} · Game night ${night} · ${dateOf(calendarOf(db), now)}`,
    sheets: characterIds.map((id) => {
      const sheet = fullSheet(ctx, id);
      return { ...sheet, notes: plainText(plainMarkdown(db, withoutSecrets(sheet.notes))).trim() };
    }),
  };
}
