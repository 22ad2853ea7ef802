// The keys that a GM has chosen, in place of those in the registry of actions.
import { z } from 'zod';
import { type ActionId, actionOf } from './actions';
import type { Press } from './key-meanings';

const KEY =
  /^(\$mod\+)?(Alt\+)?(Shift\+)?([!-~]|F\d\d?|Enter|Space|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right))$/;

/** By action. Null leaves an action with no key. */
export const keymap = z.record(z.string(), z.string().regex(KEY).nullable());
export type Keymap = z.infer<typeof keymap>;

export function keysOf(chosen: Keymap, id: ActionId): readonly string[] {
  const key = chosen[id];
  if (key === undefined) return actionOf(id).keys ?? [];
  return key === null ? [] : [key];
}

/** The press in the registry's notation, or null if no shortcut can have it. */
export function keyPressed(press: Press, isMac: boolean): string | null {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = press;
  if (isMac ? ctrlKey : metaKey) return null;
  const name = key === ' ' ? 'Space' : key.replace(/^[a-z]$/, (letter) => letter.toUpperCase());
  const parts = [(ctrlKey || metaKey) && '$mod', altKey && 'Alt', shiftKey && 'Shift', name];
  const written = parts.filter(Boolean).join('+');
  return KEY.test(written) ? written : null;
}
