import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { ActionId } from '#shared/actions';
import { meaningsOf } from '#shared/key-meanings';
import { keysOf } from '#shared/keymap';
import { hasBacklog, isBusy, onceSettled } from '../data/bridge';
import { type Binding, useBindings } from './bindings';
import { noteEdit, undoInField } from './field-undo';
import { isMac, useKeymap } from './keymap';
import { isTypedLate, isTyping, TEXT_FIELDS, typeInField } from './late-typing';

const WIDGETS_WITH_KEYS = '[role=menu], [role=listbox]';

/** Whether the focus came where it is by Tab, so that Enter should press what has it. */
let tabbedHere = false;

function active(): Binding[] {
  const { bindings, layers } = useBindings.getState();
  return bindings.filter(({ layer }) => layer === (layers.at(-1) ?? null));
}

/** The press as each of the keys that it may stand for. */
export function meanings(event: KeyboardEvent): KeyboardEvent[] {
  const altGraph = event.getModifierState('AltGraph') || (isMac && event.altKey);
  return meaningsOf(event, altGraph).map((press) => new KeyboardEvent('keydown', press));
}

const isAmong = (keys: readonly string[], meaning: KeyboardEvent) =>
  keys.some((key) => parseKeybinding(key).some((press) => matchKeyBindingPress(meaning, press)));

/** For a field, which keeps its keys from the window. */
export const isKeyOf = (id: ActionId, event: KeyboardEvent): boolean =>
  meanings(event).some((meaning) => isAmong(keysOf(useKeymap.getState(), id), meaning));

function bindingFor(meant: KeyboardEvent[]): { run(): void; key: string } | undefined {
  for (const meaning of meant) {
    const binding = active().findLast(({ keys }) => isAmong(keys, meaning));
    if (binding) return { run: () => binding.run(meaning), key: meaning.key };
  }
  return undefined;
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

/** Gives a key that has cleared something away to whatever comes next, ahead of any later key. */
export const pressAgain = (event: KeyboardEvent): void =>
  onceSettled(() => bindingFor([event])?.run(), true);

/** The native menu's Undo means what the key would. */
export function runFromMenu(id: ActionId): void {
  if (!undoInField(id)) runAction(id);
}

const UNDOING = ['undo', 'redo'] as const;

function undoesInField(event: KeyboardEvent): boolean {
  const id = UNDOING.find((id) => isKeyOf(id, event));
  return id !== undefined && undoInField(id);
}

const isChord = ({ ctrlKey, metaKey, key }: KeyboardEvent) =>
  ctrlKey || metaKey || /^F\d/.test(key);

function belongsToFocus({ key }: KeyboardEvent, target: Element): boolean {
  if (target.matches(TEXT_FIELDS) || target.closest(WIDGETS_WITH_KEYS)) return true;
  if (key === 'Enter' && target.ariaHasPopup === 'menu') return true;
  return tabbedHere && target !== document.body && /^(Enter|Arrow| )/.test(key);
}

let waiting = 0;
let lastWasText = false;

function wait(event: KeyboardEvent, meant: KeyboardEvent[]): void {
  if (waiting++ === 0) lastWasText = false;
  onceSettled(() => {
    waiting--;
    // One Enter too many must not send off a form that the GM has not yet seen.
    const isText = !meant.some(isChord) && (event.key !== 'Enter' || lastWasText);
    lastWasText = isText && isTyping(event) && typeInField(event);
    if (!lastWasText) bindingFor(meant)?.run();
  });
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab') tabbedHere = true;
  // The journal's editor lies in a shadow root, whose host is all that `target` would show.
  const [target] = event.composedPath();
  if (!(target instanceof Element) || event.isComposing || isTypedLate(event)) return;
  if (target.matches('[data-takes-keys]')) return;
  const meant = meanings(event);
  const chord = meant.some(isChord);
  // Held down, Enter would click a button again and again.
  const isHeld = event.repeat && event.key === 'Enter' && target instanceof HTMLButtonElement;
  if (isHeld || (chord && undoesInField(event))) event.preventDefault();
  // A key that is still waiting may move the focus, so no typing overtakes it.
  const follows = waiting > 0 && !chord && isTyping(event);
  if (event.defaultPrevented || (!chord && !follows && belongsToFocus(event, target))) return;

  const binding = bindingFor(meant);
  // A key pressed ahead of the screen waits for it, and then means what it would have meant.
  const mayComeToMean =
    !chord &&
    useBindings.getState().layers.length === 0 &&
    meant.some(({ key }) => /^([a-z\d]|Enter)$/i.test(key));
  const waits = hasBacklog();
  if (!binding && !follows && !(waits && mayComeToMean)) return;
  event.preventDefault();
  event.stopPropagation();
  tabbedHere = false;
  if (event.repeat && (waits || !/^(Arrow|z$)/i.test(binding?.key ?? ''))) return;
  if (waits) wait(event, meant);
  else binding?.run();
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('input', noteEdit, { capture: true });
  window.addEventListener('pointerdown', () => (tabbedHere = false), { capture: true });
}
