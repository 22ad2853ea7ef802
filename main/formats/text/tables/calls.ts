// A file points at a table by an id or a heading, and the library finds one by its name.
import { linkName } from '#shared/markup';
import { labelOf } from '../headers';
import { withoutFoundryLinks } from '../markup';
import { quoted, type Warn } from '../warnings';
import { DICE_CALL, withPlainRolls } from './rolls';

/** The name of the file's table with this id or heading. */
export type FindTable = (target: string) => string | undefined;

const CALL = /^(?:(\d{1,3})d?|(\d*d\d+))? ?\[\[([^[\]|]*)(?:\|[^[\]]*)?\]\](.*)$/;
const FLAG =
  /^((no)?(dice|form|render|parens?|round)|avg|none|ceil|floor|signed|text\(.*|table|list|listItem)?$/i;
const MOST_REPEATS = 20;

export const callTo = (id: string, times = 1): string => `\`dice: ${times}[[^${id}]]\``;

/** "easy-encounters" and "easyEncounters" are "Easy encounters". */
export const wordsOfId = (id: string): string => labelOf(id.replace(/[-.]/g, ' '));

function callIn(written: string, find: FindTable, warn: Warn): string {
  const [, times = '1', dice, path, flags = ''] = CALL.exec(written.trim()) ?? [];
  if (path === undefined) {
    warn(`${quoted(written)} cannot be rolled here, and stays as words.`);
    return `\`${written.replace(/\|.*/, '')}\``;
  }
  const target = path.replace(/^.*[#^/]|\.md$/g, '');
  const known = find(target);
  const name = known ?? (path.includes('^') ? wordsOfId(target) : target);
  if (!known) warn(`it calls ${quoted(name)}, which is not in this file. Import that table too.`);
  for (const flag of flags.split('|').filter((one) => !FLAG.test(one.trim()))) {
    if (!/^(results?|xy)$/i.test(flag))
      warn(`it asks ${quoted(name)} for ${quoted(flag)}, and will get the whole row.`);
  }
  const call = `[[${linkName(name)}]]`;
  if (!dice && Number(times) <= MOST_REPEATS) return Array(Number(times)).fill(call).join(', ');
  warn(`it rolls ${quoted(name)} ${dice ?? times} times, and here rolls once for all of them.`);
  return `${dice ?? times} × ${call}`;
}

/** A plain link to a page is only its words, since in double brackets it would call a table. */
const withoutPageLinks = (text: string): string =>
  text.replace(
    /`[^`]{0,320}`|!?\[\[([^[\]|]{1,200})(?:\|([^[\]]{1,200}))?\]\]/g,
    (whole, page, words) =>
      page && (words || /[#^]/.test(page))
        ? (words ??
          page
            .replace(/^.*\/|#?\^.*/g, '')
            .replace(/^#/, '')
            .replace('#', ': '))
        : whole,
  );

/** A row as Obsidian or Foundry has it, with its rolls and calls as the library writes them. */
export const inOwnNotation = (text: string, find: FindTable, warn: Warn): string =>
  withoutFoundryLinks(withoutPageLinks(withPlainRolls(text)))
    .replace(DICE_CALL, (_, written: string) => callIn(written, find, warn))
    // Foundry's import format marks a description so.
    .replace(/ ### /, ': ');
