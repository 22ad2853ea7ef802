// Any line is an ability: one that runs if all of it is understood, and otherwise a reminder.
import { MOMENTS, type Moment } from '../ability-terms';
import type { Ability, Effect, Limit, Outcome, Reminder } from '../domain/ability';
import { Cursor, QUOTED } from './cursor';
import { readConditionName, readEffects, readSave } from './read-effects';
import { readFaces, readStanding, readWords, UNLABELLED, USUAL_KINDS } from './read-standing';

export interface Vocabulary {
  /** The names of the library's conditions. */
  conditions: readonly string[];
  /** A spell's or a trap's lines have this moment, and need not say so. */
  moment?: Moment | undefined;
}

/** No line that is understood comes near this. */
const LONGEST_READ = 500;

const OTHER_MOMENTS = {
  'on hit': ['when it hits'],
  'on a natural 6': ['on a natural six', 'on a 6', 'natural 6'],
  'when it drops': ['when dropped', 'when it dies', 'on death'],
  'at the start of a fight': ['at the start of combat'],
  'each round': ['every round'],
  'each hour': ['every hour'],
  'each day': ['every day'],
  'as an action': ['action'],
};

function readUses(line: Cursor): Limit | undefined {
  line.offer(['once a fight', 'once a day', '3 a day', '5 charges', '1 in 6']);
  const uses = line.allow('once') ? 1 : line.allow('twice') ? 2 : line.count();
  if (!uses) return undefined;
  line.allow('times', '/');
  const type = line.oneOf(['a fight', 'a day', 'charges']);
  if (type) return { type, uses };
  const sides = line.take('in') && line.count();
  return sides && sides > uses && sides <= 100
    ? { type: 'chance', chances: uses, sides }
    : undefined;
}

function readLimit(line: Cursor): Limit | undefined {
  if (line.take('recharges on', 'recharges')) {
    line.offer(['5–6', '6']);
    const faces = readFaces(line);
    return faces?.[1] === 6 ? { type: 'recharges', from: faces[0] } : undefined;
  }
  if (line.take('unless harmed by')) {
    const words = readWords(line, USUAL_KINDS);
    return words && { type: 'unless harmed by', words };
  }
  if (!line.take('while')) return readUses(line);
  const condition = readConditionName(line);
  return condition ? { type: 'while', condition } : undefined;
}

/** Up to the colon. */
function readHeading(line: Cursor, implied: Moment | undefined) {
  const named = line.oneOf(MOMENTS, OTHER_MOMENTS);
  const moment = named ?? implied;
  if (!moment) return undefined;
  const limits = line.first(
    () =>
      (!named || line.take(',')) &&
      line.several(
        () => readLimit(line),
        () => line.allow(','),
      ),
  );
  return (named || limits) && line.take(':') && { moment, limits: limits ?? [] };
}

function readRule(line: Cursor, implied: Moment | undefined): Ability | undefined {
  const heading =
    line.first(() => readHeading(line, implied)) ?? (implied && { moment: implied, limits: [] });
  if (!heading) return readStanding(line);
  const effects = (!implied || heading.moment === implied) && readEffects(line);
  return effects ? { ...UNLABELLED, type: 'trigger', ...heading, effects } : undefined;
}

export const reminderOf = (text: string): Reminder => ({
  ...UNLABELLED,
  type: 'reminder',
  moment: null,
  limits: [],
  text,
});

function readReminder(text: string, { conditions, moment: implied }: Vocabulary): Reminder {
  const hidden = /^%%(?:(?!%%).)+%%$/s.test(text);
  const open = hidden ? text.slice(2, -2) : text;
  const line = new Cursor(open.slice(0, LONGEST_READ), conditions);
  const heading = line.first(
    () => readHeading(line, implied),
    () => {
      const moment = line.oneOf(MOMENTS, OTHER_MOMENTS);
      return moment && line.allow(',', ':') && { moment, limits: [] };
    },
  );
  return { ...reminderOf(open), hidden, ...heading };
}

/** A secret in a quoted name is that name's own, and does not hide the line. */
const MARKS = new RegExp(`(${QUOTED})(?= *\\()|%%`, 'g');

function split(text: string) {
  const open = text.replace(MARKS, '$1').trim();
  const [, rule = open, name = ''] = /^(.*)\(([^()]*)\)\.?$/s.exec(open) ?? [];
  return { rule: rule.trim().replace(/\.$/, ''), name: name.trim(), hidden: open !== text.trim() };
}

/** A bracket that says more, as in "(only at night)" or "(1 in 6)", is not a name. */
const QUALIFIES =
  /\d|^(?:only|unless|except|if|when|while|until|not|but|once|twice|save|recharges?)\b/i;

/** `unread` is where understanding stopped, in a reminder that began like a rule. */
export function readLine(typed: string, vocabulary: Vocabulary) {
  const text = typed.trim();
  const { rule, ...label } = split(text.slice(0, LONGEST_READ));
  const line = new Cursor(rule, vocabulary.conditions);
  const read = text.length <= LONGEST_READ ? readRule(line, vocabulary.moment) : undefined;
  const isWhole = read && line.isDone;
  if (isWhole && !QUALIFIES.test(label.name))
    return { ability: { ...read, ...label }, unread: null };
  const unread = isWhole ? `(${label.name})` : line.unread === rule ? null : line.unread;
  return { ability: readReminder(text, vocabulary), unread };
}

export const readAbility = (line: string, vocabulary: Vocabulary): Ability =>
  readLine(line, vocabulary).ability;

/** A line each. "flies; fearless" is two, since both are whole lines. */
export function readAbilities(text: string, vocabulary: Vocabulary): Ability[] {
  return text.split('\n').flatMap((line) => {
    if (line.trim() === '') return [];
    const whole = readAbility(line, vocabulary);
    if (whole.type !== 'reminder' || whole.moment || line.includes('%%')) return whole;
    const parts = line.split(';').map((part) => readAbility(part, vocabulary));
    return parts.some(({ type }) => type === 'reminder') ? whole : parts;
  });
}

function readBareSave(line: Cursor): Effect[] | undefined {
  const save = readSave(line);
  return save && [{ outcomes: [], save: { ...save, halves: false }, target: null }];
}

const kept = (outcome: Outcome): Outcome =>
  outcome.type === 'condition' ? { ...outcome, condition: `%%${outcome.condition}%%` } : outcome;

/**
 * What the GM does by hand, such as "3d6 fire, Alertness halves", or a save with nothing to follow.
 * Any `%%` in it keeps its conditions from the players.
 */
export function readEffectsAlone(text: string, conditions: readonly string[]) {
  const line = new Cursor(text.replaceAll('%%', '').slice(0, LONGEST_READ), conditions);
  const read = readEffects(line) ?? line.first(() => readBareSave(line));
  const effects = text.includes('%%')
    ? read?.map((effect) => ({ ...effect, outcomes: effect.outcomes.map(kept) }))
    : read;
  return { effects: line.isDone ? effects : undefined, unread: line.unread };
}

/** What may come next after the start of a line, and where the word that it replaces begins. */
export function completions(typed: string, vocabulary: Vocabulary) {
  const [word = ''] = /[\p{L}\d+−-]*$/u.exec(typed.slice(-40)) ?? [];
  const before = typed.slice(0, typed.length - word.length);
  const line = new Cursor(
    before.slice(0, LONGEST_READ).replaceAll('%%', ''),
    vocabulary.conditions,
  );
  readRule(line, vocabulary.moment);
  // A spell or a trap has only the one moment.
  if (vocabulary.moment) for (const moment of MOMENTS) line.offers.delete(moment);
  const hasArticle = /\b(?:an?|the|per) $/i.test(before);
  const begun = word.toLowerCase().replace('-', '−');
  const options = [...line.offers].flatMap((offer) => {
    const bare = offer.replace(/^(?:an?|the) /, '');
    const forms = hasArticle ? [bare] : [offer, bare];
    return forms.some((form) => form.toLowerCase().startsWith(begun)) ? forms.slice(0, 1) : [];
  });
  return { from: before.length, options: [...new Set(options)] };
}
