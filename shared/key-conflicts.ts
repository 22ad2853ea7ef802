import type { ActionId } from './actions';
import { type Keymap, keysOf } from './keymap';
import { type Group, SHORTCUTS } from './shortcuts';

const OF_THE_SYSTEM = /^(\$mod\+[ACQVWX]|Alt\+F4|F11)$/;

const pathOf = ({ view, part = '' }: Group): string => (view ? `${view}/${part}` : '');

const workTogether = (a: Group, b: Group): boolean =>
  pathOf(a).startsWith(pathOf(b)) || pathOf(b).startsWith(pathOf(a));

function groupsBeside(id: ActionId): Group[] {
  const own = SHORTCUTS.filter(({ actions }) => actions.includes(id));
  return SHORTCUTS.filter((group) => own.some((each) => workTogether(each, group)));
}

/** What the key is kept for, if this action cannot be given it. */
export function keptFor(id: ActionId, key: string): string | undefined {
  if (OF_THE_SYSTEM.test(key)) return 'The computer’s own use';
  return groupsBeside(id)
    .flatMap(({ fixed = [] }) => fixed)
    .find(({ takes }) => takes?.test(key))?.label;
}

/** The other actions that have the key, and that can be on offer together with this one. */
export const holdersOf = (chosen: Keymap, id: ActionId, key: string): ActionId[] =>
  // Some actions of a view, such as a new character, are offered everywhere by their Ctrl key.
  (key.startsWith('$mod') ? SHORTCUTS : groupsBeside(id))
    .flatMap(({ actions }) => actions)
    .filter((other) => other !== id && keysOf(chosen, other).includes(key));
