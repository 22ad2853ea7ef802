import { areStats, type Entry } from '../entries';
import { firstCell, type Row, runsOf } from '../rows';
import { blackHackAt } from './black-hack';
import { bracketDepths } from './loose-words';
import { isStatLine, mentionsStats, repeats, type StatBlock, splitStats } from './stat-line';

const MOST_LINES = 40;
const OTHER_LABEL = /^[\p{L}%#][\p{L}\d ./%]{0,24}: /u;
/** No book's column is narrower. */
const SHORTEST_WRAPPED = 25;

const TRAIT = /^\p{Lu}[\p{L}'’-]*(?: [\p{L}\d'’()/+-]+){0,3}\. \S/u;

/** "Crush. Deals more" goes on to its full stop, however the next line begins. */
function finishesTrait(text: string, next: string): boolean {
  const goesOn = /^[^\p{Lu}]|\.$|\p{Ll}.* \p{Ll}+ \p{Ll}/u.test(next) && !TRAIT.test(next);
  return TRAIT.test(text) && !/[.!?]$/.test(text) && goesOn && ![text, next].some(isStatLine);
}

function wrapsOnto(above: Row[], line: Row): boolean {
  if (line.spaced || (line.mark && line.mark !== 'indent') || above.length >= MOST_LINES)
    return false;
  const [last, next] = [firstCell(above.at(-1)), firstCell(line)];
  if (last.length > 500 || /^(?:\d+[-–.)]\d* |d[\d%]+ \p{Lu})/u.test(next)) return false;
  const text = above.map(firstCell).join(' ');
  if (bracketDepths(`${text.slice(-300)} `).at(-1) && next.includes(')')) return true;
  const runsOn =
    finishesTrait(text, next) ||
    last.endsWith(',') ||
    (last.length >= SHORTEST_WRAPPED &&
      !/[.!?]$/.test(last) &&
      /^(?:\p{Ll}|\(|[-+]\d)/u.test(next));
  return (
    runsOn &&
    !/^[^:]{1,30}: /.test(next) &&
    !(mentionsStats(next) && repeats(splitStats(text).values, splitStats(next).values))
  );
}

/** Text copied from a book breaks its lines anywhere. Gives the rows of each line as it was meant. */
export const unwrapped = (lines: Row[]): Row[][] =>
  runsOf(lines, (line, _, run) => !wrapsOnto(run, line));

/** A stat line may be broken across lines, or have a line for each stat. */
function blockAt(lines: Row[], start: number): StatBlock | null {
  let text = firstCell(lines[start]);
  const { lead, values: first, isProse } = splitStats(text);
  if (first.length === 0) return null;
  const values = [...first];
  const others: Entry['values'] = [];
  // A sentence that only mentions a stat takes no further lines.
  const mayGoOn =
    !isProse && (lead === '' || values.length > 1 || (lead.length <= 40 && /[:(]/.test(text)));
  let end = start + 1;
  for (; mayGoOn && end - start < MOST_LINES; end++) {
    const line = lines[end];
    if (!line) break;
    const next = splitStats(firstCell(line));
    if (repeats(values, next.values)) break;
    const isStat = next.values.length > 0 && next.lead === '';
    const wraps =
      !line.spaced &&
      !line.mark &&
      next.values.length > 0 &&
      !next.isProse &&
      !/[.:] /.test(next.lead) &&
      !OTHER_LABEL.test(firstCell(line));
    const amidStats =
      first.length === 1 &&
      splitStats(firstCell(lines[end + 1])).lead === '' &&
      end + 1 < lines.length &&
      !lines[end + 1]?.spaced;
    const isOtherStat =
      OTHER_LABEL.test(firstCell(line)) &&
      !/^name:/i.test(firstCell(line)) &&
      (amidStats || (lead === '' && !areStats(values)));
    if (isStat && areStats(values) && line.mark === 'bullet' && lines[start]?.mark !== 'bullet')
      break;
    if (isStat || wraps) text += `${isStat ? '; ' : ' '}${firstCell(line)}`;
    else if (isOtherStat)
      others.push([firstCell(line).replace(/: .*/s, ''), firstCell(line).replace(/^.*?: /, '')]);
    else break;
    values.push(...next.values.slice(0, MOST_LINES));
  }
  if (!areStats(values)) return null;
  const whole = splitStats(text);
  return { ...whole, start, end, lead, text, values: [...whole.values, ...others] };
}

export function statBlocksIn(lines: Row[]): StatBlock[] {
  const blocks: StatBlock[] = [];
  const mentions = lines.map((line) => mentionsStats(firstCell(line)));
  for (let at = 0; at < lines.length; ) {
    const block = mentions.slice(at, at + 4).includes(true)
      ? (blockAt(lines, at) ?? blackHackAt(lines, at))
      : null;
    if (block) blocks.push(block);
    at = block?.end ?? at + 1;
  }
  return blocks;
}
