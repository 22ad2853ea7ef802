// Other programs' ways of asking for a roll in the middle of a text, in ours.
import { plainDice } from './die';

/** Obsidian's Dice Roller: `dice: 2d6|nodice`, or `dice: 3[[Note#^table]]|Column`. */
export const DICE_CALL = /`dice(?:-mod|[+-])? ?: ?([^`\n]{1,300})`/g;

const ROLLED_BARE = /^\d*d(\d+|%)([-+*](\d*d)?\d+)*$|^\d+df$/i;

/** Dice that a row would not take for a roll as they stand go in brackets. */
export const asRoll = (formula: string): string =>
  ROLLED_BARE.test(formula) ? formula : `[[${formula}]]`;

export const dieBetween = (low: number, high: number): string =>
  plainDice(1, Math.abs(high - low) + 1, Math.min(low, high) - 1).text;

/** Null for a formula with a variable, a tag or anything else that only the plugin knows. */
function formulaOf(written: string): string | null {
  const formula = written
    .replace(/\\?\|.*|\s/g, '')
    .replace(/\b1?d\[(\d{1,5})[-,](\d{1,5})\]/gi, (_, low, high) => `(${dieBetween(+low, +high)})`)
    .replace(/^\(([^()]*)\)$/, '$1')
    .replace(/(?<=d666?)%|(?<=!)!?i?/gi, '');
  return /^(\d|d[\d%f]|[kd][hl]|[-+*/()!])+$/i.test(formula) ? formula : null;
}

/** Some vaults repeat a roll in brackets, for readers without the plugin. */
const CALL_AND_COPY = new RegExp(`${DICE_CALL.source}(?: \\(\`[-+\\dd ]{1,30}\`\\))?`, 'g');

/** Drops the flags, which say only how Obsidian shows a roll. */
export const withPlainRolls = (text: string): string =>
  text.replace(CALL_AND_COPY, (whole, written: string) => {
    const formula = formulaOf(written);
    return formula ? asRoll(formula) : whole;
  });
