// What a result says beside its name, and where it leads.

import type { QueryContext } from '#play/context';
import { calendarOf, reminderRows } from '#records/calendar';
import { accomplishmentRows, gearRows, taskRows, woundRows } from '#records/character-rows';
import { loadCharacter } from '#records/characters';
import { factionPlanRows } from '#records/faction-plans';
import { fightRows, statusOf } from '#records/fights';
import { holdingRows, monsterRows } from '#records/holdings';
import { noteRows } from '#records/journal';
import { ledgerRows } from '#records/ledger';
import { randomTables } from '#records/library/tables';
import { lineOfWound } from '#records/log';
import { rumourRows } from '#records/rumours';
import { entryThatBrought, numbersOf } from '#records/search/finding';
import type { Document, Kind } from '#records/search/sources';
import { lookUp } from '#records/subjects';
import { statusOf as standingOf, titleOf } from '#rules/characters/levels';
import { timeToMend } from '#rules/characters/wounds';
import { dateOf } from '#shared/calendar';
import type { SheetRow, Target } from '#shared/contract/search';
import { hexNumber } from '#shared/region/hexes';
import { rankOf } from '#shared/sheet-words';
import type { Subject } from '#shared/subject';
import { capitalised, count } from '#shared/words';

export interface Answer {
  kind: string;
  facts: (string | false | null | undefined)[];
  target: Target;
}

interface Asking extends QueryContext, Document {
  /** A number from the document's own row. */
  column(name: string): number;
  date(minute: number): string;
}

const at = (type: Subject['type'], id: number): Target => ({
  to: 'subject',
  subject: { type, id },
});

const onSheet = ({ id, column }: Asking, list: SheetRow['list']): Target => ({
  to: 'sheet',
  characterId: column('characterId'),
  row: { list, id },
});

const night = (number: number) => `Game night ${number}`;

const simply =
  (kind: string, type: Subject['type']) =>
  ({ id }: Asking): Answer => ({ kind, facts: [], target: at(type, id) });

function logLine({ db, id, column, date }: Asking): Answer {
  const fightId = column('fightId');
  return {
    kind: 'Log',
    facts: [
      night(column('night')),
      date(column('minute')),
      fightId > 0 && fightRows.get(db, fightId).name,
    ],
    target: { to: 'log', night: column('night'), id },
  };
}

const tableOf = ({ db, column }: Asking) => randomTables.get(db, column('tableId')).name;

const ANSWERS: Record<Kind, (asking: Asking) => Answer | null> = {
  character({ db, id }) {
    const character = loadCharacter(db, id);
    const status = standingOf(character);
    return {
      kind: character.hireling ? 'Hireling' : 'Character',
      facts: [titleOf(character), character.player, status !== 'active' && status],
      target: at('character', id),
    };
  },

  wound(asking) {
    const { db, id, owner, now, column, date } = asking;
    const wound = woundRows.get(db, id);
    const line = lineOfWound(db, column('characterId'), wound.name, wound.takenAt);
    const { healsAt } = wound;
    const mended = healsAt !== null && healsAt <= now;
    return {
      kind: 'Wound',
      facts: [
        owner,
        line && night(line.night),
        date(wound.takenAt),
        line?.fightId ? fightRows.get(db, line.fightId).name : null,
        mended ? `mended ${date(healsAt)}` : timeToMend(asking, wound),
      ],
      // The sheet no longer lists a wound that has mended.
      target:
        mended && line ? { to: 'log', night: line.night, id: line.id } : onSheet(asking, 'wounds'),
    };
  },

  gear(asking) {
    const { db, id, owner, date } = asking;
    const { quantity, broken } = gearRows.get(db, id);
    const came = entryThatBrought(db, id);
    return {
      kind: 'Gear',
      facts: [
        `${owner || 'The party'} has ${quantity === 1 ? 'it' : quantity}`,
        broken && 'broken',
        came && `since game night ${came.night}, ${date(came.minute)}`,
        came?.reason,
      ],
      target: owner ? onSheet(asking, 'gear') : { to: 'goods', of: { gearId: id } },
    };
  },

  accomplishment({ db, id, owner, column, date }) {
    const { fulfilledAt } = accomplishmentRows.get(db, id);
    return {
      kind: 'Accomplishment',
      facts: [owner, fulfilledAt === null ? 'open' : `fulfilled ${date(fulfilledAt)}`],
      target: { to: 'track', characterId: column('characterId') },
    };
  },

  task: (asking) => ({
    kind: 'Task',
    facts: [asking.owner, rankOf(taskRows.get(asking.db, asking.id))],
    target: onSheet(asking, 'tasks'),
  }),

  knownSpell: (asking) => ({
    kind: 'Spell',
    facts: [`${asking.owner} knows it`],
    target: onSheet(asking, 'spells'),
  }),

  note: ({ db, id }) => ({
    kind: lookUp(db, { type: 'note', id })?.detail ?? 'Note',
    facts: [],
    target: at('note', id),
  }),

  holding: ({ id, owner, column }) => ({
    kind: 'Holding',
    facts: [`Level ${column('level')}`, owner],
    target: at('holding', id),
  }),

  room: ({ id, owner, column }) => ({
    kind: 'Room',
    facts: [`Room ${column('key')} of ${owner}`],
    target: at('room', id),
  }),

  fight: ({ db, id, owner, column }) => ({
    kind: 'Fight',
    facts: [capitalised(statusOf(fightRows.get(db, id))), night(column('night')), owner],
    target: at('fight', id),
  }),

  resident({ db, id, owner }) {
    const members = monsterRows.of(db, ['groupId', id]).filter(({ gone }) => !gone);
    const first = (members.find(({ dead }) => !dead) ?? members[0])?.id;
    const living = members.filter(({ dead }) => !dead).length;
    const facts = [owner, living > 0 ? `${living} alive` : 'dead'];
    return first ? { kind: 'Resident', facts, target: at('monster', first) } : null;
  },

  trove: ({ owner, column }) => ({
    kind: 'Trove',
    facts: [`In the Trove of ${owner}`],
    target: column('roomId') ? at('room', column('roomId')) : at('holding', column('holdingId')),
  }),

  hex: ({ column }) => ({
    kind: 'Hex',
    facts: [`Hex ${hexNumber(column('hex'))} of the region`],
    target: { to: 'hex', hex: column('hex') },
  }),

  mapText: ({ db, column }) => ({
    kind: 'On a map',
    facts: [holdingRows.get(db, column('holdingId')).name],
    target: at('holding', column('holdingId')),
  }),

  reminder({ db, id, date }) {
    const { dueAt, done, everyDays } = reminderRows.get(db, id);
    return {
      kind: 'Reminder',
      facts: [
        date(dueAt),
        everyDays !== null && `every ${count(everyDays, 'day')}`,
        done && 'done',
      ],
      target: { to: 'calendar' },
    };
  },

  rumour({ db, id, date }) {
    const { isTrue, heardAt } = rumourRows.get(db, id);
    return {
      kind: 'Rumour',
      facts: [
        isTrue ? 'True' : 'False',
        heardAt === null ? 'not yet heard' : `heard ${date(heardAt)}`,
      ],
      target: { to: 'rumour', id },
    };
  },

  plan({ db, id }) {
    const { noteId, taken, steps } = factionPlanRows.get(db, id);
    return {
      kind: 'Plan',
      facts: [noteRows.get(db, noteId).title, `${taken} of ${steps.length} steps`],
      target: at('note', noteId),
    };
  },

  entry({ db, id, owner, date }) {
    const entry = ledgerRows.get(db, id);
    return {
      kind: 'Ledger',
      facts: [
        owner || entry.formerHolder || 'The party',
        entry.quantity !== 0 && (entry.quantity > 0 ? 'gained' : 'parted with'),
        entry.thalers !== 0 && `${entry.thalers > 0 ? '+' : ''}${count(entry.thalers, 'thaler')}`,
        night(entry.night),
        date(entry.minute),
      ],
      target: entry.goods ? { to: 'goods', of: { entryId: id } } : { to: 'treasury' },
    };
  },

  bestiary: ({ id, column }) => ({
    kind: 'Bestiary',
    facts: [`Level ${column('level')}`],
    target: at('bestiary', id),
  }),

  item: (asking) => ({ kind: 'Item', facts: [tableOf(asking)], target: at('item', asking.id) }),

  tableRow: (asking) => ({
    kind: 'Table',
    facts: [tableOf(asking)],
    target: at('table', asking.column('tableId')),
  }),

  condition: ({ id }) => ({ kind: 'Condition', facts: [], target: { to: 'condition', id } }),
  handout: () => ({ kind: 'Handout', facts: [], target: { to: 'handouts' } }),
  recurring: ({ column }) => ({
    kind: 'Recurring entry',
    facts: [count(column('thalers'), 'thaler'), `every ${count(column('everyDays'), 'day')}`],
    target: { to: 'treasury' },
  }),
  place: ({ id, column }) => ({
    kind: column('town') ? 'Town' : 'Place',
    facts: [],
    target: at('place', id),
  }),
  night: simply('Game night', 'night'),
  spell: simply('Spell', 'spell'),
  table: simply('Table', 'table'),
  event: logLine,
  line: logLine,
};

/** Null when there is no longer anything to show. */
export function answerer(ctx: QueryContext): (kind: Kind, document: Document) => Answer | null {
  const calendar = calendarOf(ctx.db);
  return (kind, document) =>
    ANSWERS[kind]({
      ...ctx,
      ...document,
      column: numbersOf(ctx.db, kind, document.id),
      date: (minute) => dateOf(calendar, minute),
    });
}
