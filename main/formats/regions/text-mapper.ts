// Text Mapper, by Alex Schroeder, and its plug-in for Obsidian.

import type { FoundRegion } from '#shared/contract/found-region';
import type { Point } from '#shared/map/squares';
import { type Hex, hexNumber } from '#shared/region/hexes';
import type { Layout, WayKind } from '#shared/region/terms';
import { capitalised, count } from '#shared/words';
import type { Reading } from '../found';
import { RegionDraft, someOf } from './draft';
import { terrainOfWords } from './terrain-words';

/** "0304", "-0102" or "103.04", and perhaps a level after either. */
const COORDINATES = String.raw`(-?\d{2,6})\.(-?\d{2,6})(?:\.(\d{2,3}))?|(-?\d\d)(-?\d\d)(\d\d)?`;
const HEX_LINE = new RegExp(String.raw`^(?:${COORDINATES})(?:\s+(.*))?$`);
const PATH_LINE = /^(-?\d[\d.-]{7,})\s+([a-z][\w-]*)(.*)$/i;
const STOP = new RegExp(`(?:${COORDINATES})(?:-|$)`, 'gy');
const LABEL =
  /(?:\b([a-z]{1,20})=)?["“„]([^"”“„]*)["”“](?:\s*\d+)?(?:\s*[a-z]{1,20}\([^)]{0,80}\))*/g;
const DEFINITION = /^(include\s+\S+$|license\s|\S+\s+(path\s+)?attributes\s)/;
const PASSED_OVER = /^(#|<|```|(text|glow|label|other|url|option)\s|\S+\s+(lib|xml|path)\s)/;

const TOWN = /^(thorp|hamlet|village|(large-|small-)?town|city|port)$/;
const SITE =
  /^(keep|tower|castle|fort|fortress|shrine|temple|abbey|monastery|law|chaos|ruin|cave|mine|dungeon|tomb|lair|camp|inn|house|pyramid|lighthouse|monolith)s?$/;
/** The generators leave these behind, and they only decorate a hex. */
const ORNAMENT = /^((cliff|arrow|height|wind)s?\d*|zone|dry)$/;
const WAYS: [WayKind, RegExp][] = [
  ['river', /river|stream|creek|canal/],
  ['road', /road|trail|path|track|highway/],
];

const isSite = (word: string) => TOWN.test(word) || SITE.test(word);
const isKnown = (word: string) =>
  isSite(word) || ORNAMENT.test(word) || Boolean(terrainOfWords([word]));

function pointOf([, ...parts]: (string | undefined)[]): Point & { level: number } {
  const [x, y, level = 0] = parts[0] === undefined ? parts.slice(3, 6) : parts;
  return { x: Number(x) + 0, y: Number(y) + 0, level: Number(level) };
}

/** The plug-in's "Note|Shown" links to a note. */
const shown = (label = '') => label.split('|').at(-1)?.trim() ?? '';

function hexLine(line: string) {
  const match = HEX_LINE.exec(line);
  if (!match) return null;
  const rest = match[7] ?? '';
  const labels = [...rest.matchAll(LABEL)].map(([, tag = 'name', text]) => ({
    tag,
    text: shown(text),
  }));
  const words = rest.replace(LABEL, ' ').toLowerCase().match(/\S+/g) ?? [];
  return { ...pointOf(match), labels, words };
}
type HexLine = NonNullable<ReturnType<typeof hexLine>>;

function pathLine(line: string) {
  const [, route = '', type = '', rest = ''] = PATH_LINE.exec(line) ?? [];
  const stops = [...route.matchAll(STOP)];
  if (stops.length < 2 || stops.map(([text]) => text).join('') !== route) return null;
  const [label] = rest.matchAll(LABEL);
  return { points: stops.map(pointOf), type: type.toLowerCase(), name: shown(label?.[2]) };
}

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());

/** A table's rows may begin with four digits too, but then they go on in sentences. */
export function isTextMapper(text: string): boolean {
  const lines = linesOf(text.slice(0, 500_000)).filter(
    (line) => line && line.length < 2000 && !PASSED_OVER.test(line),
  );
  const hexes = lines.flatMap((line) => hexLine(line) ?? []);
  const definitions = lines.filter((line) => DEFINITION.test(line)).length;
  const telling = hexes.filter(({ words }) => 2 * words.filter(isKnown).length > words.length);
  const explained = hexes.length + definitions + lines.filter(pathLine).length;
  const isMap =
    definitions > 0 || (2 * telling.length > hexes.length && hexes.some(({ x }) => x !== 0));
  return hexes.length > 0 && isMap && 2 * explained > lines.length;
}

function layoutOf(lines: string[]): Layout {
  const has = (option: string) =>
    lines.some((line) => line.replace(/\s+/, ' ') === `option ${option}`);
  return `${has('swap-even-odd') ? 'odd' : 'even'}-${has('horizontal') ? 'r' : 'q'}`;
}

function addHex(draft: RegionDraft, hex: Hex, lines: HexLine[]): void {
  const words = lines.flatMap((line) => line.words);
  const labels = lines.flatMap((line) => line.labels).filter(({ text }) => text);
  draft.terrain.set(hex, terrainOfWords(words.filter((word) => !isSite(word))) ?? 'plain');
  for (const word of words) if (!isKnown(word)) draft.unknownWords.add(word);

  const first = labels.find(({ tag }) => tag === 'name');
  const name = first?.text ?? '';
  const others = labels.flatMap((label) =>
    label === first
      ? []
      : label.tag === 'name'
        ? label.text
        : `${capitalised(label.tag)}: ${label.text}`,
  );
  const sites = [...new Set(words.filter(isSite))].map((word) =>
    capitalised(word.replace('-', ' ')),
  );
  const [sort] = sites;
  if (!sort) draft.note(hex, name, others.join('\n\n'));
  else {
    const notes = [`${sites.join(', ')}.`, ...others].join('\n\n');
    const town = words.some((word) => TOWN.test(word));
    draft.place({ hex, name, notes, town, hasHolding: false }, sort);
  }
}

export function readTextMapper(text: string, fileName: string): Reading<FoundRegion> {
  const lines = linesOf(text);
  const everyHex = lines.flatMap((line) => hexLine(line) ?? []);
  const top = everyHex.reduce((least, { level }) => Math.min(least, level), Infinity);
  const hexes = everyHex.filter(({ level }) => level === top);
  const draft = new RegionDraft(layoutOf(lines), hexes);
  for (const [hex, own] of Map.groupBy(hexes, (line) => draft.find(line)))
    if (hex !== null) addHex(draft, hex, own);

  const [unread, otherPaths] = [new Set<string>(), new Set<string>()];
  for (const [i, line] of lines.entries()) {
    if (!line || HEX_LINE.test(line)) continue;
    const path = pathLine(line);
    if (!path && !DEFINITION.test(line) && !PASSED_OVER.test(line)) unread.add(`${i + 1}`);
    if (!path || path.points.some(({ level }) => level !== top)) continue;
    const kind = WAYS.find(([, words]) => words.test(path.type))?.[0];
    if (kind) draft.path(kind, path.name, path.points);
    else {
      // There is no such line to draw, but the GM should still find it where it runs.
      otherPaths.add(`“${path.type}”`);
      for (const hex of new Set(draft.hexesAlong(path.points)))
        if (draft.terrain.has(hex))
          draft.note(hex, '', `${capitalised(path.type)}${path.name && `: ${path.name}`}.`);
    }
  }

  const { x, y } = draft.corner;
  const warnings = [
    otherPaths.size > 0 &&
      `Only rivers and roads are drawn. These paths are noted in their hexes: ${someOf(otherPaths)}.`,
    unread.size > 0 && `${unread.size > 1 ? 'Lines' : 'Line'} ${someOf(unread)} could not be read.`,
    hexes.length < everyHex.length &&
      `Only its first level was read, which leaves out ${count(everyHex.length - hexes.length, 'hex', 'hexes')}.`,
    (x !== 1 || y !== 1) &&
      `The hexes are numbered afresh: column ${x}, row ${y} is now ${hexNumber(0)}.`,
  ];
  return draft.finish(
    '',
    fileName,
    warnings.filter((warning) => warning !== false),
  );
}
