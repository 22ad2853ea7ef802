import { Refusal } from '#shared/refusal';
import { hasDice } from '../dice/real-dice';

/** A row's text, cut into what stays, what is rolled, and the tables that it calls. */
export type Piece =
  | { kind: 'words'; text: string }
  | { kind: 'dice'; expression: string }
  | { kind: 'call'; name: string };

const BRACKETS = /\[\[((?:(?!\[\[).)+?\]*)\]\]/g;
const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
const PLAIN = String.raw`\d*d(?:\d+|%)(?:dmg|taro|[kd][hl]\d+|!(?=\s*[+\-−*×]))?`;
// German tables write 2W6, and Polish ones 2k6. Without a count, W6 could as well be a room.
const DIE = String.raw`(?:${PLAIN}|\d+(?:df|[wk](?:[3468]|100?|12|20)))`;
// "2d6 - 3 of them asleep" is prose, so a minus counts only when it touches both sides.
const STEP = `(?: ?[+*×x] ?|[-−])(?:${DIE}|${NUMBER})`;
const BARE = String.raw`(?<![\p{L}\d])${DIE}(?:${STEP})*(?!\d)(?=(?:[cseg]p|ft)?(?!\p{L}))`;
const MARKS = new RegExp(`${BRACKETS.source}|\`([^\`]+)\`|(${BARE})`, 'giu');

function isRoll(text: string): boolean {
  try {
    return hasDice(text);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function bracketed(inside: string): Piece {
  // Foundry writes an inline roll as [[/r 1d6]].
  const expression = inside.replace(/^\/r(oll)? /, '').trim();
  return isRoll(expression) ? { kind: 'dice', expression } : { kind: 'call', name: inside.trim() };
}

/** Dice with no brackets are rolled only where they start before `bareUntil`. */
export function piecesOf(text: string, bareUntil = text.length): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const { 0: whole, 1: inside, 2: quoted, index } of text.matchAll(MARKS)) {
    pieces.push({ kind: 'words', text: text.slice(at, index) });
    at = index + whole.length;
    const expression = whole.replaceAll(',', '').replace(/[wk](?=\d)/gi, 'd');
    if (inside) pieces.push(bracketed(inside));
    else if (!quoted && index < bareUntil && isRoll(expression))
      pieces.push({ kind: 'dice', expression });
    else pieces.push({ kind: 'words', text: quoted ?? whole });
  }
  return [...pieces, { kind: 'words', text: text.slice(at) }];
}

const CHOICE = /\{([^{}|]*\|[^{}]*)\}/;

/** Settles each {this|that}, from the inside out. */
export function withChoicesMade(text: string, choose: (options: string[]) => string): string {
  const settled = text.replace(CHOICE, (_, options: string) => choose(options.split('|')));
  return settled === text ? text : withChoicesMade(settled, choose);
}

export const callsIn = (text: string): string[] =>
  text.includes('[[')
    ? piecesOf(text, 0).flatMap((piece) => (piece.kind === 'call' ? piece.name : []))
    : [];

/** A table named like a roll, or with brackets in its name, cannot be written as a call. */
export const canBeCalled = (name: string): boolean => callsIn(`[[${name}]]`)[0] === name;

/** Points each call at the name that `renamed` gives for it, if it gives one. */
export function redirect(text: string, renamed: (name: string) => string | undefined): string {
  return text.replace(BRACKETS, (whole, inside: string) => {
    const name = bracketed(inside).kind === 'call' ? renamed(inside.trim()) : undefined;
    return name === undefined ? whole : `[[${name}]]`;
  });
}
