import { readFileSync, statSync } from 'node:fs';
import { duelOdds } from '#rules/odds/duels';
import { refuse } from '#shared/refusal';
import { share } from './odds';
import type { Answer } from './verbs';

const MAX_FILE_BYTES = 20 * 2 ** 20;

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

export function duel([path, extra]: string[]): Answer {
  if (path === undefined || extra !== undefined) refuse('Give the path of one duel file.');
  const { win, draw, loss } = duelOdds(readJson(path));
  return {
    json: { win, draw, loss },
    text: `Win ${share(win)}\nDraw${share(draw)}\nLoss${share(loss)}`,
  };
}
