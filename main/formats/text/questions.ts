// Where a verdict is too close to act on, the GM is asked.
import { KIND_NAMES, type TextKind } from '#shared/import-choices';
import { listOf } from '#shared/words';
import { Undecided } from '../found';
import { FIT } from './claims';
import { rowsOf } from './document';
import { restOf, type Verdict } from './judge';
import { isSentence, lengthOf } from './prose';
import { filledCells, firstCell, type Row } from './rows';
import { quoted } from './warnings';

const nameOf = (kind: TextKind): string => KIND_NAMES[kind].toLowerCase();

const beginningOf = (rows: Row[]): string =>
  `It begins ${listOf(rows.slice(0, 3).map((row) => quoted(filledCells(row).join(', '))))}.`;

export function askIfClose({ awards }: Verdict): void {
  const { reader, rival, rows } = awards.find((award) => award.rival) ?? {};
  if (!reader || !rival || !rows?.[0]) return;
  const either = `${nameOf(reader.kind)} or as ${nameOf(rival)}`;
  throw new Undecided(
    `${rows[0].at} and what follows could be read as ${either}. ${beginningOf(rows)}`,
    [reader.kind, rival],
  );
}

/** Asks unless something in the file is plainly more than prose. */
export function askIfProse({ document, awards }: Verdict): void {
  const [first] = awards;
  if (!first?.rows[0]) return;
  const around = rowsOf(restOf(document, awards)).map(firstCell).filter(isSentence);
  const isAside = lengthOf(around) > lengthOf(awards.flatMap(({ rows }) => rows.map(firstCell)));
  if (!awards.every(({ mayBeProse, fit }) => mayBeProse || (isAside && fit <= FIT.guess))) return;
  const { kind } = first.reader;
  throw new Undecided(
    `This reads like prose, though ${first.rows[0].at.toLowerCase()} and what follows could be read as ${nameOf(kind)}.`,
    ['note', kind],
  );
}

/** Asks if there is nothing but records, and otherwise leaves them out. */
export function withoutRecords(verdict: Verdict, mayBeNote: boolean): Verdict {
  const awards = verdict.awards.filter(({ mayBeRecord }) => !mayBeRecord);
  const [first] = verdict.awards;
  if (awards.length > 0 || !first) return { ...verdict, awards };
  const { kind } = first.reader;
  throw new Undecided(
    `This may be a log or a tally rather than ${nameOf(kind)}, since ${first.mayBeRecord}. ${beginningOf(first.rows)}`,
    mayBeNote ? ['note', kind] : [kind],
  );
}
