import { type ActionId, actionOf } from './actions';
import { type Keymap, keysOf } from './keymap';
import { type Group, SHORTCUTS } from './shortcuts';

const OF_THE_SYSTEM = /^(\$mod\+[ACQVWX]|Alt\+F4|F11)$/;
const OF_TEXT = /^\$mod\+(Shift\+)?(Arrow|Home|End|Backspace|Delete)/;
const CHORD = /^\$mod|F\d/;

const pathOf = ({ view, part = '' }: Group): string => (view ? `${view}/${part}` : '');

const workTogether = (a: Group, b: Group): boolean =>
  a.isDialog || b.isDialog
    ? a === b
    : pathOf(a).startsWith(pathOf(b)) || pathOf(b).startsWith(pathOf(a));

const workingIn = ({ actions, borrows = [] }: Group) => [...actions, ...borrows];
const groupsOf = (id: ActionId) => SHORTCUTS.filter((group) => workingIn(group).includes(id));

const groupsBeside = (id: ActionId): Group[] =>
  SHORTCUTS.filter((group) => groupsOf(id).some((own) => workTogether(own, group)));

/** The other actions that can be on offer together with this one. */
export const actionsBeside = (id: ActionId): ActionId[] =>
  [...new Set(groupsBeside(id).flatMap(workingIn))].filter((other) => other !== id);

/** What the key is kept for, if this action cannot be given it. */
export function keptFor(id: ActionId, key: string): string | undefined {
  if (OF_THE_SYSTEM.test(key)) return 'The computer’s own use';
  if (OF_TEXT.test(key)) return 'Editing text';
  if (!CHORD.test(key) && groupsOf(id).some(({ isTyping }) => isTyping)) return 'Typing';
  if (key === 'Enter' && groupsOf(id).some(({ isDialog }) => isDialog))
    return 'The dialog’s own use';
  return groupsBeside(id)
    .flatMap(({ fixed = [] }) => fixed)
    .find(({ takes }) => takes?.test(key))?.label;
}

const hasAtFirst = (id: ActionId, key: string) => keysOf({}, id).includes(key);

/** Those that would lose the key. A few share one from the start, and take turns with it. */
export const holdersOf = (chosen: Keymap, id: ActionId, key: string): ActionId[] =>
  actionsBeside(id).filter(
    (other) =>
      keysOf(chosen, other).includes(key) && !(hasAtFirst(id, key) && hasAtFirst(other, key)),
  );

/** Gives an action a key, or none. Whoever had that key keeps another of theirs. */
export function withKey(chosen: Keymap, id: ActionId, key: string | null): Keymap {
  const next: Keymap = { ...chosen, [id]: key };
  for (const loser of key ? holdersOf(chosen, id, key) : [])
    next[loser] = keysOf(chosen, loser).find((other) => other !== key) ?? null;
  // Its first key brings back its others, unless one of them has been given away.
  const { keys = [] } = actionOf(id);
  const areFree = keys.every((own) => holdersOf(next, id, own).length === 0);
  if (key === (keys[0] ?? null) && areFree) delete next[id];
  return next;
}
