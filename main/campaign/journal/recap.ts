import { everyone, inGroups, isCharacter } from '#rules/combat/fight';
import { dateOf } from '#shared/calendar';
import type { Attendee, NightView } from '#shared/contract/journal';
import { type Span, wordsOf } from '#shared/domain/log';
import { replacePictures, withoutLinks, withoutSecrets } from '#shared/markup';
import { count, listOf } from '#shared/words';
import type { Database } from '#store/database';
import { calendarOf } from '../calendar/tables';
import { StoredFight } from '../combat/fights';
import type { QueryContext } from '../context';
import { attendeesOf } from './attendance';
import { type Event, endedOn, eventsOfNight } from './events';
import { plainMarkdown } from './links';
import { type Night, nightOf, nightRows } from './tables';

const realDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function whenOf({ db, now }: QueryContext, { date, startedAt, endedAt }: Night): string {
  const calendar = calendarOf(db);
  const last = endedAt ?? now;
  const days = new Set([startedAt ?? last, last].map((minute) => dateOf(calendar, minute)));
  return [date && realDate.format(new Date(date)), [...days].join(' to ')]
    .filter(Boolean)
    .join(' · ');
}

function stateOf({ startedAt, endedAt }: Night): NightView['state'] {
  if (endedAt !== null) return 'over';
  return startedAt === null ? 'coming' : 'playing';
}

export function nightView(
  ctx: QueryContext,
  id: number,
): Omit<NightView, 'events'> & { events: Event[] } {
  const night = nightOf(ctx.db, id);
  const { title, date, text, secrets } = night;
  return {
    id,
    title,
    date,
    text,
    secrets,
    state: stateOf(night),
    when: whenOf(ctx, night),
    attendees: attendeesOf(ctx.db, id),
    events: eventsOfNight(ctx.db, id),
  };
}

export const nightNumbers = (db: Database): number[] => nightRows.all(db).map(({ id }) => id);

function rollCall(attendees: Attendee[]): string {
  const names = attendees
    .filter(({ present }) => present)
    .map(({ name, player, hireling }) => (player && !hireling ? `${name} (${player})` : name));
  return names.length > 0 ? `Present: ${listOf(names)}` : '';
}

const sentences = (rows: Span[][]): string =>
  rows.map((row) => wordsOf(row).replace(/(?<![.!?])$/, '.')).join(' ');

const FATES = { down: 'fell', fled: 'fled', surrendered: 'surrendered' };

/** A fight's name and summary are the GM's, and may tell of foes who never came out of hiding. */
function fightForPlayers(ctx: QueryContext, fightId: number, night: number): string {
  const { fight, row } = new StoredFight(ctx, fightId);
  const seen = everyone(fight).filter(({ state }) => !state.hidden && state.standing !== 'removed');
  const foes = seen.filter(({ side }) => side.camp !== 0);
  const names = inGroups(foes).map(([first, ...rest]) =>
    rest.length > 0 && first.group
      ? `${rest.length + 1} ${first.group.name}`
      : first.creature.name.replace(/ #\d+$/, ''),
  );
  const fought = `A fight${names.length > 0 ? ` with ${listOf(names)}` : ''}`;
  if (!endedOn(ctx.db, row, night)) return `${fought}, unfinished.`;
  const fates = Object.entries(FATES).flatMap(([standing, fate]) => {
    const some = foes.filter(({ state }) => state.standing === standing).length;
    return some > 0 ? `${some} ${fate}` : [];
  });
  const withdrew = seen.some((c) => isCharacter(c) && c.state.standing === 'fled');
  return sentences([
    [`${fought}, over ${count(row.round, 'round')}${fates.length > 0 ? `: ${listOf(fates)}` : ''}`],
    ...(withdrew ? [['The party withdrew']] : []),
  ]);
}

/** The allow-list. Headlines go as they are; a line's working goes only where named here. */
function eventForPlayers(ctx: QueryContext, { kind, text, working, fightId, night }: Event) {
  switch (kind) {
    case 'fight':
      return fightId === null ? [] : fightForPlayers(ctx, fightId, night);
    case 'accomplishment':
      return sentences([text, ...working.slice(0, 1)]);
    case 'trove':
    case 'level':
    case 'letter':
    case 'wound':
    case 'death':
    case 'status':
      return sentences([text]);
    default:
      return [];
  }
}

export function recapForPlayers(ctx: QueryContext, id: number): string {
  const night = nightView(ctx, id);
  const words = withoutLinks(plainMarkdown(ctx.db, withoutSecrets(night.text)));
  const title = withoutSecrets(night.title).trim();
  const events = night.events.flatMap((event) => eventForPlayers(ctx, event));
  const blocks = [
    `# Game night ${id}${title && `: ${title}`}`,
    night.when,
    rollCall(night.attendees),
    replacePictures(words, () => '')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    events.length > 0 && `## What happened\n\n${events.map((event) => `- ${event}`).join('\n')}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
