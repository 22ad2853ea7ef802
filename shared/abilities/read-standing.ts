// The lines that are always true.
import { BONUSES, CIRCUMSTANCES, LISTS, QUALITIES } from '../ability-terms';
import type { Bonus, Standing } from '../domain/ability';
import { SAVES, STAT_NAMES, WEAPONS } from '../terms';
import { sameName } from '../words';
import type { Cursor } from './cursor';

export const UNLABELLED = { name: '', hidden: false };

/** Only what the editor offers. Any word is a kind or a trait. */
export const USUAL_KINDS = [
  ...'fire cold lightning acid poison magic silver melee missiles'.split(' '),
  ...WEAPONS,
];
export const USUAL_TRAITS = 'undead beast construct dragon giant plant spirit'.split(' ');
const USUAL_TASKS = [...SAVES, 'Melee', 'Missile', 'Shield Block', ...Object.values(STAT_NAMES)];

/** Other games' numbers, which no roll here would feel. */
const NO_TASK = /^(ac|armou?r( class)?|initiative|hits?|hp|speed|move(ment)?)$/i;
/** "Fire damage" and "silver weapons" are fire and silver. */
const FILLER = / (damage|harm|attacks?|weapons?|effects?)$/;
/** "Half damage" and "non-magical weapons" are no kinds that a blow could have. */
const NO_KIND = /^(non|half|double|extra|more|normal|ordinary|mundane|damage|harm|weapons?)\b/;

const isListed = (line: Cursor): boolean => line.allow(', and', ', or', ',', 'and', 'or', '/');

export const readWords = (line: Cursor, usual: readonly string[]): string[] | undefined =>
  line.several(
    () => {
      line.offer(usual);
      const words = line.name(3)?.toLowerCase().replace(FILLER, '');
      return words && !NO_KIND.test(words) && words.split(' ').length < 3 ? words : undefined;
    },
    () => isListed(line),
  );

const OTHER_WORDS = {
  flies: ['can fly', 'flying'],
  'sees in the dark': ['can see in the dark', 'darkvision', 'infravision'],
  'gives light': ['sheds light'],
  'never surprised': ['is never surprised', 'cannot be surprised'],
  'strikes first': ['always strikes first'],
  'cannot act': ["can't act", 'can’t act'],
  'cannot move': ['cannot withdraw'],
  'cannot charge': ['no charge'],
  fearless: ['is fearless'],
  'only harmed by': ['harmed only by', 'is only harmed by'],
  'immune to': ['is immune to'],
  'double from': ['double damage from', 'takes double from', 'takes double damage from'],
  'half from': ['half damage from', 'takes half from', 'takes half damage from'],
  'healed by': ['is healed by'],
  'damage dice': ['damage die'],
  damage: ['to damage'],
  FC: ['to FC'],
  'to attack': ['to hit', 'attack'],
  'to saves': ['to all saves', 'saves'],
  'to all rolls': ['to every roll', 'to everything'],
  against: ['vs', 'versus'],
  'while charging': ['when charging', 'on a charge'],
};

function readQuality(line: Cursor): Standing | undefined {
  const quality = line.allow('cannot move or withdraw')
    ? 'cannot move'
    : line.oneOf(QUALITIES, OTHER_WORDS);
  return quality && { ...UNLABELLED, type: 'quality', quality };
}

function readList(line: Cursor): Standing | undefined {
  const type = line.oneOf(LISTS.toReversed(), OTHER_WORDS);
  const usual = type === 'is' ? USUAL_TRAITS : USUAL_KINDS;
  const words =
    type && readWords(line, type === 'immune to' ? [...usual, ...line.conditions] : usual);
  return words && { ...UNLABELLED, type, words };
}

function readCap(line: Cursor): Standing | undefined {
  const most = line.take('at most', 'takes at most') ? line.count() : undefined;
  if (most === undefined || !line.take('from', 'damage from')) return undefined;
  const words = readWords(line, USUAL_KINDS);
  return words && { ...UNLABELLED, type: 'at most', most, words };
}

/** "1–3" or "5–6", or a face alone. */
export function readFaces(line: Cursor): [low: number, high: number] | undefined {
  const [, low, high = low] = /^([1-6])(?:-([1-6]))?$/.exec(line.amount() ?? '') ?? [];
  return low && Number(low) <= Number(high) ? [Number(low), Number(high)] : undefined;
}

function readSurprise(line: Cursor): Standing | undefined {
  if (!line.take('surprises on')) return undefined;
  line.offer(['1–3', '1–4']);
  const faces = readFaces(line);
  return faces?.[0] === 1 ? { ...UNLABELLED, type: 'surprises', upTo: faces[1] } : undefined;
}

function readTask(line: Cursor): string | undefined {
  line.offer(USUAL_TASKS);
  const task = line.name(3)?.replace(/ (saves?|rolls?|tasks?|checks?)$/i, '');
  if (!task || NO_TASK.test(task)) return undefined;
  return USUAL_TASKS.find((usual) => sameName(usual, task)) ?? task;
}

function readCircumstance(line: Cursor): Bonus['when'] | undefined {
  const type = line.oneOf(CIRCUMSTANCES, OTHER_WORDS);
  if (!type) return null;
  if (type === 'while charging') return { type, words: [] };
  const words = readWords(line, type === 'against' ? USUAL_TRAITS : USUAL_KINDS);
  return words && { type, words };
}

function readBonus(line: Cursor): Standing | undefined {
  line.offer(['+1', '−1']);
  const amount = line.signed();
  if (amount === undefined) return undefined;
  const kind = line.oneOf(BONUSES, OTHER_WORDS) ?? (line.take('to') ? 'to tasks' : undefined);
  const tasks =
    kind === 'to tasks'
      ? line.several(
          () => readTask(line),
          () => isListed(line),
        )
      : [];
  if (!kind || !tasks) return undefined;
  const when = readCircumstance(line);
  return when === undefined ? when : { ...UNLABELLED, type: 'bonus', amount, kind, tasks, when };
}

export const readStanding = (line: Cursor): Standing | undefined =>
  line.first(
    ...[readQuality, readList, readCap, readSurprise, readBonus].map((read) => () => read(line)),
  );
