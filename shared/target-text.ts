// Reads a typed list of creatures, such as "skel 1-12, wren, party".
import type { CreatureAtHand } from './contract/effects';
import { fold } from './folding';
import { listOf } from './words';

/** A character, all the monsters of one name, a side, or everyone. */
interface Named {
  /** The first is the one to show. */
  names: [string, ...string[]];
  members: CreatureAtHand[];
  numbered: boolean;
}

const plain = (text: string): string => fold(text).replaceAll('%%', '').replace(/\s+/g, ' ').trim();

/** Characters come first, since one's whole name outranks any other. */
function namesIn(all: CreatureAtHand[]): Named[] {
  const monsters = all.filter((c) => c.group);
  const kinds = Map.groupBy(monsters, (c) => plain(c.group?.kind ?? '')).values();
  const one = (name: string, members: CreatureAtHand[]): Named => ({
    names: [name],
    members,
    numbered: false,
  });
  return [
    ...all.filter((c) => !c.group).map((c) => one(c.name, [c])),
    ...kinds.map((members): Named => {
      const { kind = '', name = '' } = members[0]?.group ?? {};
      return { names: members.length > 1 ? [name, kind] : [kind, name], members, numbered: true };
    }),
    ...monsters.flatMap((c) => (c.group?.label ? one(c.group.label, [c]) : [])),
    ...[...Map.groupBy(all, ({ side }) => side)].map(([side, members]) => one(side, members)),
    one('all', all),
  ];
}

const isWhole = (typed: string) => (named: Named) => named.names.some((n) => plain(n) === typed);

/** A whole name wins, then whole words of one, then the beginning of a word. */
function answering(all: Named[], typed: string, ranged: boolean): Named[] {
  const candidates = all.filter(({ numbered }) => numbered || !ranged);
  const whole = candidates.find(isWhole(typed));
  if (whole) return [whole];
  const likely = candidates.filter(
    ({ members }) => !ranged || members.some((c) => c.group?.number),
  );
  const holding = (words: string) =>
    likely.filter(({ names }) => names.some((name) => ` ${plain(name)} `.includes(words)));
  const byWord = holding(` ${typed} `);
  return byWord.length > 0 ? byWord : holding(` ${typed}`);
}

const RANGE = /#?(\d+)(?: ?[-–] ?#?(\d+))?/g;
const NUMBERS = /#?\d[\d#–\- ]*$/;

function inRanges(numbers: string, c: CreatureAtHand): boolean {
  const number = c.group?.number ?? 1;
  return [...numbers.matchAll(RANGE)].some(([, from, to = from]) => {
    const ends = [Number(from), Number(to)];
    return number >= Math.min(...ends) && number <= Math.max(...ends);
  });
}

/** A name may itself end in a number, as in "guard 2" or "guard 2 #3". */
function nameAndNumbers(candidates: Named[], part: string): [name: string, numbers: string] {
  const words = part.split(' ');
  const length =
    words.findLastIndex((_, i) => candidates.some(isWhole(words.slice(0, i + 1).join(' ')))) + 1;
  const numbers = NUMBERS.exec(words.slice(length).join(' '))?.[0] ?? '';
  return [part.slice(0, part.length - numbers.length).trim(), numbers];
}

/**
 * The fallen and the gone keep their names, so that one of theirs is refused instead of being
 * taken for the beginning of another's. Bare numbers go with the name before them.
 */
export function readTargets(all: CreatureAtHand[], text: string) {
  const candidates = namesIn(all);
  const here = all.every(({ combatantId }) => combatantId) ? 'still in the fight' : 'here';
  const chosen = new Set<CreatureAtHand>();
  let refusal: string | null = null;
  let last = '';
  for (const typed of text.split(',').filter(plain)) {
    const part = typed.toLowerCase().replace(/\s+/g, ' ').trim();
    const [name, numbers] = nameAndNumbers(candidates, plain(typed));
    last = name || last;
    const fitting = answering(candidates, last, numbers !== '');
    if (fitting.length > 1) {
      const names = listOf(fitting.map((named) => named.names[0]));
      refusal ??= `“${part}” fits ${names}. Say which.`;
      continue;
    }
    const found = fitting
      .flatMap(({ members }) => members)
      .filter((c) => c.inReach && (!numbers || inRanges(numbers, c)));
    if (found.length === 0) refusal ??= `Nobody ${here} answers to “${part}”.`;
    for (const c of found) chosen.add(c);
  }
  return { chosen: [...chosen], refusal };
}
