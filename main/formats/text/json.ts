import { refuse } from '#shared/refusal';

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const COMMENTS = new RegExp(String.raw`${STRING}|\/\/.*|\/\*[^]*?(?:\*\/|$)`, 'g');
const STRAY_COMMAS = new RegExp(String.raw`${STRING}|,(?=\s*(?:[\]}]|$))`, 'g');

/** A line of text can begin with a bracket too, as in "[1] Rats" or a Markdown link. */
export const looksLikeJson = (text: string): boolean =>
  /^(?:\{\s*(?:["}]|\/[/*]|$)|\[\s*(?:[{"\]]|\[\s*["\d[{]\d*\s*[,"\]]|\[\s*"|\/[/*]|$))/.test(
    text.trimStart().slice(0, 1000),
  );

/** Spaces take their place, so that a fault is still reported where it lies. */
const blankOut = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (match) => (match.startsWith('"') ? match : match.replace(/./g, ' ')));

function refuseBroken(text: string, error: unknown): never {
  const message = error instanceof Error ? error.message : '';
  const position = Number(/at position (\d+)/.exec(message)?.[1]);
  if (message.includes('end of JSON') || position >= text.trimEnd().length) {
    refuse('This JSON stops short. The file may have been cut off while it was saved or copied.');
  }
  if (position >= 0) {
    const line = text.slice(0, position).split(/\r\n?|\n/).length;
    const near = text.slice(position, position + 20).replace(/\s+/g, ' ');
    refuse(`This is not valid JSON: it breaks on line ${line}, at “${near.trim()}”.`);
  }
  return refuse(
    `This is not valid JSON: ${message.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' ')}.`,
  );
}

/** Forgives what editing by hand leaves behind: comments, and a comma before a closing bracket. */
export function parseJson(source: string): unknown {
  const text = source.replace(/^\ufeff/, '');
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(blankOut(blankOut(text, COMMENTS), STRAY_COMMAS));
    } catch (error) {
      return refuseBroken(text, error);
    }
  }
}
