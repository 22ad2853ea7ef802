// The signs that a text was written to be read, and not to be rolled on or fought.

export const isSentence = (text: string): boolean => /[.!?:]$/.test(text) || text.length > 80;

export const isParagraph = (text: string): boolean =>
  text.length > 60 && /[\p{Ll}\d)][.!?] \p{Lu}/u.test(text);

const WRITER = /\b(?:I|[Ww]e|[Mm]y|[Oo]ur)(?:['’]\w+)? \p{Ll}/u;
const DEEDS =
  /\b(?:party|players|pcs|group|they) (?:then )?(?:\w+[^e]ed|ran|found|saw|beat|took|went|had|were)\b|\b(?:met|fought|slew|killed|defeated|fled) (?:an?|the|two|three|some|\d+) /i;

/** Somebody tells what happened, or what they think. */
export const isNarration = (text: string): boolean => WRITER.test(text) || DEEDS.test(text);

export const headsProse = (title: string): boolean =>
  /\b(rules|session (\d+|notes|report|log)|recap|to-?do|next (time|session)|procedure|sequence|agenda|how to|character creation|changelog)\b/i.test(
    title,
  );

export const lengthOf = (texts: string[]): number =>
  texts.reduce((sum, text) => sum + text.length, 0);
