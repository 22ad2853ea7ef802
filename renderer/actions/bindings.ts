import { createContext, use, useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { ActionId } from '#shared/actions';
import { useLatest } from '../hooks/use-steady';
import { useBoundKeys } from './keymap';

export interface Binding {
  id: ActionId | null;
  keys: readonly string[];
  /** The dialog it belongs to; null for the window beneath them all. */
  layer: string | null;
  run(event?: KeyboardEvent): void;
}

export const Layer = createContext<string | null>(null);

/** Only the topmost layer hears keys. */
export const useBindings = create<{ bindings: Binding[]; layers: string[] }>(() => ({
  bindings: [],
  layers: [],
}));

type Handler = ((event?: KeyboardEvent) => unknown) | false | null | undefined;

function useBinding(id: ActionId | null, keys: string, handler: Handler): void {
  const layer = use(Layer);
  const latest = useLatest(handler);
  const enabled = Boolean(handler);
  useLayoutEffect(() => {
    if (!enabled) return undefined;
    const run = (event?: KeyboardEvent) => {
      if (latest.current) latest.current(event);
    };
    const binding = { id, keys: keys.split(' ').filter(Boolean), layer, run };
    useBindings.setState(({ bindings }) => ({ bindings: [...bindings, binding] }));
    return () =>
      useBindings.setState(({ bindings }) => ({ bindings: bindings.filter((b) => b !== binding) }));
  }, [id, keys, layer, enabled, latest]);
}

/** Offers an action to the menu, the palette and the keyboard for as long as there is a handler. */
export function useAction(id: ActionId, handler: (() => unknown) | false | null | undefined): void {
  useBinding(id, useBoundKeys(id), handler && (() => handler()));
}

/** Keys that are not actions, such as a die's faces. Alternatives are separated by spaces. */
export function useKeys(keys: string, handler: Handler): void {
  useBinding(null, keys, handler);
}

/** Lets an action's keys mean something else for a while. */
export function useKeysOf(id: ActionId, handler: Handler): void {
  useKeys(useBoundKeys(id), handler);
}

export function useDigits(handler: ((digit: number) => unknown) | false | null | undefined): void {
  useKeys('(\\d)', handler && ((event) => handler(Number(event?.key))));
}

export function useLayer(id: string): void {
  useLayoutEffect(() => {
    useBindings.setState(({ layers }) => ({ layers: [...layers, id] }));
    return () =>
      useBindings.setState(({ layers }) => ({ layers: layers.filter((layer) => layer !== id) }));
  }, [id]);
}

export const offeredActions = (bindings: Binding[]): ActionId[] =>
  bindings.flatMap(({ id, layer }) => (id && layer === null ? id : []));
