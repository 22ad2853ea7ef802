// Format 1's prose, cut into lines that can each be shown alone.

const SECRET = /%%(.*?)(?:%%(?!%(?!%))|$)/gs;
const ALL_SECRET = /^\s*%%((?:(?!%%).)+)%%\s*$/s;

/** It leaves room to add some, below the 200 that a form takes. */
const MOST_LINES = 150;

const isBlank = (line: string): boolean => line.trim() === '';

/** A secret that spans lines is closed at the end of each, and opened again on the next. */
const markEachLine = (prose: string): string =>
  prose.replace(SECRET, (_, words: string) =>
    words
      .split('\n')
      .map((line) => (isBlank(line) ? line : `%%${line}%%`))
      .join('\n'),
  );

/** Where there are too many, neighbours share a line. */
export function linesOf(prose: string): { text: string; hidden: boolean }[] {
  const lines = markEachLine(prose.replaceAll('\r\n', '\n'))
    .split('\n')
    .filter((line) => !isBlank(line));
  const each = Math.ceil(lines.length / MOST_LINES);
  return [...Map.groupBy(lines, (_, i) => Math.floor(i / each)).values()].map((some) => {
    const line = some.join(' ');
    const [, secret] = ALL_SECRET.exec(line) ?? [];
    return { text: secret ?? line, hidden: secret !== undefined };
  });
}
