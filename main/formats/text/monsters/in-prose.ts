// Adventures put their stats in the middle of a room's text, and often several to a line.
import { capitalised } from '#shared/words';
import type { Entry } from '../entries';
import { headsProse, isNarration } from '../prose';
import { COUNTS } from './attacks';
import { isStatLine, splitStats } from './stat-line';

type Mention = Pick<Entry, 'name' | 'values'>;

const BRACKETED = /\(((?:[^()]|\([^()]{0,80}\)){8,600})\)/g;
const OPENS_NAME = /^(an?|the|its|his|her|their|with|and|by|\d[\dd+–-]*)$/i;

/** "… play dice with two ogres" ends in the name "2 ogres". */
function nameEnding(text: string): string {
  const clause =
    text
      .slice(-200)
      .split(/[.,;:!?] /)
      .at(-1) ?? '';
  const words = clause.trim().split(' ').slice(-6);
  const at = words.findLastIndex(
    (word, index) =>
      words[index - 1] !== 'of' && (COUNTS.includes(word.toLowerCase()) || OPENS_NAME.test(word)),
  );
  const opener = words[at]?.toLowerCase() ?? '';
  const count = /^\d/.test(opener) ? opener : COUNTS.indexOf(opener) + 1;
  const name = words.slice(at + 1).join(' ');
  return name && count ? `${count} ${name}` : capitalised(name);
}

function inBrackets(text: string): Mention[] {
  const mentions: Mention[] = [];
  let from = 0;
  for (const { 0: whole, 1: inside = '', index } of text.matchAll(BRACKETED)) {
    if (!isStatLine(inside)) continue;
    const { lead, values } = splitStats(inside);
    mentions.push({ name: nameEnding(text.slice(from, index)) || lead, values });
    from = index + whole.length;
  }
  return mentions;
}

const inSentences = (text: string): Mention[] =>
  text
    .split(/(?<=[.;]) (?=[\p{Lu}\d][^.;:,]{0,40}: (?:AC|HD)\b)/u)
    .filter(isStatLine)
    .map(splitStats)
    .map(({ lead, values }) => ({ name: lead, values }));

const isSentence = (lead: string): boolean =>
  /\D\. | an? |^An? /.test(lead) ||
  lead.split(' ').some((word) => COUNTS.includes(word.toLowerCase()));

/** Empty for an ordinary stat line, which is of one monster and begins with its name. */
export function mentionsIn(text: string, lead: string): Mention[] {
  const sentences = inSentences(text);
  if (sentences.length > 1) return sentences;
  const bracketed = inBrackets(text);
  // The stats of a leader may follow, in brackets, those of the band.
  const band = text.slice(0, text.search(/\((?:AC|HD)\b/) + 1);
  if (bracketed.length > 0 && isStatLine(band)) {
    return [{ name: lead, values: splitStats(band).values }, ...bracketed];
  }
  return bracketed.length > 1 || isSentence(lead) ? bracketed : [];
}

/** With fewer, a bracket says only how tough a thing is. */
const FEWEST_STATS = 3;
const ROOM = /^\p{Lu}?\d+[a-z]?[.):] |^(room|area|hex) /iu;

/** Whether stats are given to be played, as in a room's key, or only told of, as in a diary. */
export function purposeOf(
  text: string,
  lead: string,
  found: Mention[],
  heading: string,
): 'played' | 'told' | 'either' {
  const words = text.replace(BRACKETED, '');
  const isAside =
    words !== text && !isStatLine(words) && (isSentence(lead) || /\) \p{Ll}{2}/u.test(text));
  const isStat = ([label]: Entry['values'][number]) => label !== 'Special' && label !== 'Notes';
  const areFew = found.every(({ values }) => values.filter(isStat).length < FEWEST_STATS);
  if (isNarration(isAside ? words : lead)) return areFew ? 'told' : 'either';
  const isKeyed = ROOM.test(text) || ROOM.test(heading);
  return isAside && (headsProse(heading) || (areFew && !isKeyed)) ? 'either' : 'played';
}
