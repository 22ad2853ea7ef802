import { create } from 'zustand';
import type { ActionId } from '#shared/actions';
import { spellKey } from '#shared/key-names';
import { type Keymap, keysOf } from '#shared/keymap';

export const isMac = navigator.platform.startsWith('Mac');

export const keyName = (key: string): string => spellKey(key, isMac ? '⌘' : 'Ctrl');

export const useKeymap = create<Keymap>(() => ({}));

/** All of an action's keys, separated by spaces. */
export const useBoundKeys = (id: ActionId): string =>
  useKeymap((chosen) => keysOf(chosen, id).join(' '));

/** The one that is shown. */
export const useKey = (id: ActionId | undefined): string | undefined =>
  useKeymap((chosen) => id && keysOf(chosen, id)[0]);

/** For words that name their action's key, such as "Pass (P)". */
export function useKeyedLabel(): (label: string, id: ActionId) => string {
  const chosen = useKeymap();
  return (label, id) => {
    const [key] = keysOf(chosen, id);
    return key ? `${label} (${keyName(key)})` : label;
  };
}
