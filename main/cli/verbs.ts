import { readFileSync, statSync } from 'node:fs';
import { duelOdds } from '#rules/odds/duels';
import { spreadOf, summarise } from '#rules/odds/spread';
import { refuse } from '#shared/refusal';

export interface Verb {
  takes: string;
  does: string;
  run(words: string[]): { json: unknown; text: string };
}

const MAX_FILE_BYTES = 20 * 2 ** 20;

const share = (chance: number): string => `${(chance * 100).toFixed(2)}%`.padStart(8);

export const odds: Verb = {
  takes: 'EXPRESSION',
  does: 'The exact chance of each result of a roll',
  run(words) {
    const expression = words.join(' ');
    const spread =
      spreadOf(expression) ?? refuse(`${expression} has too many results to work out exactly.`);
    const chances = [...spread].sort(([a], [b]) => a - b);
    const { mean } = summarise(spread);
    const rows = chances
      .filter(([, chance]) => chance >= 5e-5)
      .map(([value, chance]) => `${String(value).padStart(8)}${share(chance)}`);
    return {
      json: { mean, chances: Object.fromEntries(chances) },
      text: [...rows, `Mean ${Number(mean.toFixed(4))}`].join('\n'),
    };
  },
};

/** Windows editors and shells save text as UTF-16, or with a byte order mark. */
function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) refuse(`There is no file at ${path}.`);
  if (stats.size > MAX_FILE_BYTES) refuse(`${path} is over 20 MB.`);
  const bytes = readFileSync(path);
  const isLittleEndian = bytes[0] === 0xff || bytes[1] === 0;
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(isLittleEndian ? 'utf-16le' : isBigEndian ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(readText(path));
  } catch (error) {
    if (error instanceof SyntaxError)
      refuse(`${path} is not valid JSON: ${error.message.replace(/\s+/g, ' ')}.`);
    if (error instanceof Error && 'code' in error) refuse(`${path} cannot be read.`);
    throw error;
  }
}

export const duel: Verb = {
  takes: 'FILE',
  does: 'The exact chances of the first of two fighters',
  run([path, extra]) {
    if (path === undefined || extra !== undefined) refuse('Give the path of one duel file.');
    const { win, draw, loss } = duelOdds(readJson(path));
    return {
      json: { win, draw, loss },
      text: `Win ${share(win)}\nDraw${share(draw)}\nLoss${share(loss)}`,
    };
  },
};
