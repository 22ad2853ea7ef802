// What a file says of a monster besides its numbers. The whole of it stays in the source too.
import { type Entry, isNothing, labelled, valueIn } from '../entries';
import { fieldOf } from '../headers';
import { linesIn } from '../powers';
import { hasNoAttack } from './attacks';
import { splitOutsideBrackets } from './loose-words';

/** Anything longer is for reading beforehand, and not in the midst of a fight. */
const LONGEST_REMARK = 300;
const NAMED = /^[^;:.]{1,40}: |^(?:[^ .]+ ){0,3}[^ .]+\. /;

/** How it attacks, which a count alone does not say. */
export const blowsOf = (entry: Entry): string[] =>
  labelled([
    [
      'Attacks',
      hasNoAttack(entry)
        ? 'none'
        : linesIn(entry, 'attacks')
            .filter((line) => /\p{L}/u.test(line))
            .join('; '),
    ],
    ['Damage', valueIn(entry, 'damage')],
  ]);

export function sortWords(entry: Entry): { powers: string[]; description: string } {
  const defences = entry.values.filter(
    ([label, text]) => ['defences', 'spells'].includes(fieldOf(label) ?? '') && !isNothing(text),
  );
  const specials = linesIn(entry, 'special').flatMap((line) =>
    NAMED.test(line) ? [line] : splitOutsideBrackets(line, /;/g),
  );
  const { remarks = [], paragraphs = [] } = Object.groupBy(linesIn(entry, 'notes'), (line) =>
    NAMED.test(line) || line.length <= LONGEST_REMARK ? 'remarks' : 'paragraphs',
  );
  const own = [...labelled(defences), ...specials, ...remarks];
  const description = [...linesIn(entry, 'description'), ...paragraphs].join('\n');
  // Where a file lists no powers, a short description is where they are.
  const isPowers = own.length === 0 && description.length <= LONGEST_REMARK;
  const powers = [...linesIn(entry, 'actions'), ...(isPowers ? [description] : own)];
  return { powers, description: isPowers ? '' : description };
}
