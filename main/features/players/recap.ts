import type { QueryContext } from '#play/context';
import { UNNAMED, witnessedIn } from '#play/fights/in-sight';
import { type Event, linesOfNight } from '#play/nights/events';
import { whenOf } from '#play/nights/night-view';
import { attendeesOf } from '#records/attendance';
import { calendarOfNight, nightOf, type Witnessed } from '#records/journal';
import { type Fought, fightsOfNight } from '#records/night-fights';
import { StoredFight } from '#records/stored-fight';
import { counted } from '#rules/log/fights';
import type { PlayersRecap } from '#shared/contract/players';
import { type Span, wordsOf } from '#shared/domain/log';
import { openWords, replacePictures, withoutSecrets } from '#shared/markup';
import { count, listOf } from '#shared/words';
import { openCalendar, openProse } from './prose';

const sentence = (words: string): string => words.replace(/(?<![.!?])$/, '.');

const RESULTS = {
  won: 'The party won.',
  lost: 'The party lost.',
  withdrawn: 'The party withdrew.',
  nobody: 'Nobody was left standing.',
  stalemate: 'Neither side won.',
};

function tellResult(result: Fought['result'], withdrew: boolean): string {
  if (result && result !== 'broken off') return RESULTS[result];
  return withdrew ? RESULTS.withdrawn : result ? 'It was broken off.' : '';
}

function tellFight({ outcome, result }: Fought, witnessed: Witnessed): string {
  const { foes, rounds, withdrew, ...left } = witnessed;
  const names = foes.map(({ name, count }) => counted(openWords(name) || UNNAMED, count));
  // Even to say that there was a fight would tell of foes who never showed themselves.
  if (names.length === 0) return '';
  const fought = `A fight with ${listOf(names)}`;
  if (!outcome) return `${fought}, unfinished.`;
  const fates = (['fell', 'fled', 'surrendered'] as const).flatMap((fate) =>
    left[fate] > 0 ? `${left[fate]} ${fate}` : [],
  );
  const losses = fates.length > 0 ? `. Of the foes, ${listOf(fates)}` : '';
  return `${fought}, over ${count(rounds, 'round')}${losses}. ${tellResult(result, withdrew)}`.trim();
}

/** Span by span, since a secret that is never closed ends with the field that it was typed in. */
function openSpan(span: Span): string | null {
  // After a letter, so that its spaces are not taken for an empty line.
  if (typeof span === 'string') return withoutSecrets(`x${span}`).slice(1);
  const isCharacter = 'subject' in span && span.subject.type === 'character';
  return openWords(wordsOf([span])) || (isCharacter ? UNNAMED : null);
}

/** Of a line's working, only what is named here is told. */
function rowsToTell({ kind, text, working }: Event): Span[][] {
  switch (kind) {
    case 'accomplishment':
      return [text, ...working.slice(0, 1)];
    case 'trove':
    case 'level':
    case 'letter':
    case 'wound':
    case 'death':
    case 'status':
      return [text];
    default:
      return [];
  }
}

/** Empty for a line about something that is all secret. */
function tellLine(line: Event): string {
  const rows = rowsToTell(line).map((row) => row.map(openSpan));
  const sentences = rows.map((row) => (row.includes(null) ? '' : row.join('').trim()));
  return sentences.includes('') ? '' : sentences.map(sentence).join(' ');
}

export function recapOf(ctx: QueryContext, id: number): PlayersRecap {
  const { db } = ctx;
  const night = nightOf(db, id);
  const fights = fightsOfNight(db, id).map((fought) => ({
    id: fought.lineId,
    words: tellFight(fought, fought.witnessed ?? witnessedIn(new StoredFight(ctx, fought.fightId))),
  }));
  const lines = linesOfNight(db, id).map((line) => ({ id: line.id, words: tellLine(line) }));
  return {
    number: id,
    title: night.title,
    when: whenOf(openCalendar(calendarOfNight(db, id)), night, ctx.now),
    present: attendeesOf(db, id)
      .filter(({ present }) => present)
      .map(({ name, player, hireling }) => ({ name, player: hireling ? '' : player })),
    // Each link has the name that it was written with, so that no rename tells them anything.
    story: replacePictures(openProse(night.text), () => '').replace(/\n{3,}/g, '\n\n'),
    events: [...fights, ...lines].sort((a, b) => a.id - b.id).flatMap(({ words }) => words || []),
  };
}
