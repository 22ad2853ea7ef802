import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { ActionId } from '#shared/actions';
import { spellKey } from '#shared/key-names';
import { hasBacklog, isBusy, onceSettled } from '../data/bridge';
import { type Binding, useBindings } from './bindings';

const TEXT_FIELDS =
  'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])';
const WIDGETS_WITH_KEYS = '[role=menu], [role=listbox]';

/** Whether the focus came where it is by Tab, so that Enter should press what has it. */
let tabbedHere = false;

function active(): Binding[] {
  const { bindings, layers } = useBindings.getState();
  return bindings.filter(({ layer }) => layer === (layers.at(-1) ?? null));
}

function bindingFor(event: KeyboardEvent): Binding | undefined {
  const matches = (key: string) =>
    parseKeybinding(key).some((press) => matchKeyBindingPress(event, press));
  return active().findLast(({ keys }) => keys.some(matches));
}

/** At once if it can, so that an action which runs another is never overtaken by a waiting key. */
export function runAction(id: ActionId): void {
  const run = () =>
    active()
      .findLast((binding) => binding.id === id)
      ?.run();
  if (isBusy()) onceSettled(run);
  else run();
}

function belongsToFocus(event: KeyboardEvent, target: Element): boolean {
  const isChord = event.ctrlKey || event.metaKey || /^F\d/.test(event.key);
  if (target.matches(TEXT_FIELDS)) {
    // Text that has not reached the campaign yet is undone by the field itself.
    const isUnsent =
      target instanceof HTMLInputElement && target.value !== (target.dataset.stored ?? '');
    return !isChord || (isUnsent && /^[zy]$/i.test(event.key));
  }
  if (isChord) return false;
  if (target.closest(WIDGETS_WITH_KEYS)) return true;
  return tabbedHere && target !== document.body && /^(Enter|Arrow)/.test(event.key);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab') tabbedHere = true;
  // The journal's editor lies in a shadow root, whose host is all that `target` would show.
  const [target] = event.composedPath();
  if (!(target instanceof Element) || event.isComposing || belongsToFocus(event, target)) return;

  const binding = bindingFor(event);
  // A key pressed ahead of the screen waits for it, and then means what it would have meant.
  const waits = hasBacklog() && (binding !== undefined || /^([a-z\d]|Enter)$/i.test(event.key));
  if (
    !binding &&
    (!waits || event.ctrlKey || event.metaKey || useBindings.getState().layers.length > 0)
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  tabbedHere = false;
  if (event.repeat && (waits || !/^(Arrow|z$)/i.test(event.key))) return;
  if (waits) onceSettled(() => bindingFor(event)?.run(event));
  else binding?.run(event);
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('pointerdown', () => (tabbedHere = false), { capture: true });
}

const modifier = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl';

export const keyName = (key: string): string => spellKey(key, modifier);
