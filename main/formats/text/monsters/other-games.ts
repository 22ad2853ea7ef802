// Stat lines that have neither Hit Dice nor an armour class, put into the terms of those that do.
import { ARMOURS } from '#shared/terms';
import { gradeInWords } from '../armour';
import type { Entry } from '../entries';

/** Labels the name of the game that a monster was converted from. */
export const CONVERTED_FROM = 'Converted from';

const LONGEST = 600;

/** A number may stand on either side of its label: "4 HP", "HP: 4". */
const stat = (label: string, digits = String.raw`\d{1,3}`) =>
  new RegExp(
    String.raw`(?<=^|[,;:·|(] ?)(${digits}) ?(?:${label})(?=[ ]?(?:[,;·|).]|$))|\b(?:${label}):? ?(${digits})\b`,
    'i',
  );

const HP = stat('hp');
const ARMOUR = stat('armou?r', '[0-3]');
const [STR, DEX, WIL] = [stat('str'), stat('dex'), stat('wil|cha')];
const [SKILL, STAMINA] = [stat('skill'), stat('stamina')];
const [LEVEL, FC, HITS] = [stat('level|lvl'), stat('fc', String.raw`[-+]?\d{1,2}`), stat('hits')];
const WORN = /\b(?:no|light|medium|heavy) armou?r\b|\barmou?r:? (?:none|light|medium|heavy)\b/i;
const THEN_WEAPON = /\d ?HP, (?:\d+ (?:STR|DEX|WIL)\b|[\p{L} ]{1,30}\(d\d)/u;
const BORG = /\bHP (\d{1,3}) Morale (?:\d{1,2}|[-–]) (?=.*\bd\d)/;

function numberOf(line: string, pattern: RegExp): string {
  const [, before, after] = pattern.exec(line) ?? [];
  return before ?? after ?? '';
}

interface Converted {
  /** What was read, so that the rest of the line can be kept as words. */
  used: RegExp[];
  values: Entry['values'];
}

const byHitPoints = (game: string, points: string, armour: number): Entry['values'] => [
  [CONVERTED_FROM, game],
  ['HP', points],
  ['AC', ARMOURS[armour] ?? 'none'],
];

function convert(line: string): Converted | null {
  const [of, has] = [(p: RegExp) => numberOf(line, p), (p: RegExp) => p.test(line)];
  if (has(FC) && (has(LEVEL) || has(HITS))) {
    const worn = gradeInWords(WORN.exec(line)?.[0] ?? '') ?? 'none';
    return {
      used: [LEVEL, FC, HITS, WORN],
      values: [
        ['Level', of(LEVEL)],
        ['FC', of(FC)],
        ['Hits', of(HITS)],
        ['AC', worn],
      ],
    };
  }
  // Cairn leaves out any score of 10, and so may give nothing but a weapon after the HP.
  const isCairn = has(ARMOUR) || [STR, DEX, WIL].filter(has).length > 1 || has(THEN_WEAPON);
  if (has(HP) && isCairn) {
    const values = byHitPoints('Cairn or Into the Odd', of(HP), Number(of(ARMOUR)));
    return { used: [HP, ARMOUR, STR, DEX, WIL], values };
  }
  if (has(SKILL) && has(STAMINA)) {
    const values = byHitPoints('Fighting Fantasy or Troika', of(STAMINA), Number(of(ARMOUR)));
    return { used: [SKILL, STAMINA, ARMOUR], values };
  }
  if (!has(BORG)) return null;
  const soaks = Number(/ [-–−]d([246])\b/.exec(line)?.[1] ?? 0);
  return { used: [BORG], values: byHitPoints('Mörk Borg', of(BORG), soaks / 2) };
}

/** `start` is where the stats begin. Null for a line of no game that is known. */
export function otherGameStats(line: string): { start: number; values: Entry['values'] } | null {
  const read = line.length > LONGEST ? null : convert(line);
  if (!read) return null;
  const start = Math.min(...read.used.map((used) => line.search(used)).filter((at) => at >= 0));
  const rest = read.used
    .reduce((text, used) => text.replace(used, ''), line.slice(start))
    .replace(/^[ ,;·|).]+|(?<=[,;·|])[ ,;·|]+(?= |$)/g, '')
    .replace(/[,;·|]$/, '');
  return { start, values: [...read.values, ['Special', rest.trim()]] };
}
