// The Black Hack gives a monster only Hit Dice, beside its name, and then a line for each action.
import { firstCell, type Row } from '../rows';
import { hasDice } from './attacks';
import type { StatBlock } from './stat-line';

const TITLE = /^(\p{L}[\p{L} ,'’-]{0,50}?)[ ,:(–—-]{1,4}(?:HD:? ?(\d{1,2})|(\d{1,2}) ?HD)\)?$/iu;
/** "Claws - STR (2 Close) 2 dmg" strikes twice. A monster takes one such action a turn. */
const ACTION = /\b(?:STR|DEX|CON|INT|WIS|CHA) ?\((\d{1,2})?/;
const MOST_LINES = 12;

export const isBlackHackTitle = (text: string): boolean => TITLE.test(text);

export function blackHackAt(lines: Row[], start: number): StatBlock | null {
  const text = firstCell(lines[start]);
  const [, lead, after, dice = after] = TITLE.exec(text) ?? [];
  if (!lead || !dice) return null;
  const below = lines.slice(start + 1, start + MOST_LINES).map(firstCell);
  const next = below.findIndex(isBlackHackTitle);
  const own = next < 0 ? below : below.slice(0, next);
  const strikes = own.flatMap((line) =>
    ACTION.test(line) ? Number(ACTION.exec(line)?.[1] ?? 1) : [],
  );
  const block = { lead, text, start, end: start + 1, isProse: false };
  if (strikes.length > 0)
    return {
      ...block,
      values: [
        ['HD', dice],
        ['Attacks', `${Math.max(...strikes)}`],
      ],
    };
  const [actions = ''] = own;
  if (hasDice(actions) && /^(\d )?\p{L}/u.test(actions))
    return {
      ...block,
      end: start + 2,
      values: [
        ['HD', dice],
        ['Actions', actions],
      ],
    };
  // A name and Hit Dice alone are a monster only if the GM says so.
  return { ...block, isProse: true, values: [['HD', dice]] };
}
