// A key that had to wait is typed into whichever field has the focus when its turn comes.

export const TEXT_FIELDS =
  'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])';

export const isTyping = ({ key }: KeyboardEvent): boolean => /^(.|Enter|Backspace)$/u.test(key);

const late = new WeakSet<Event>();

/** It has had its turn, and must not be made to wait again. */
export const isTypedLate = (event: Event): boolean => late.has(event);

/** False if no field has the focus. */
export function typeInField({ key, code, shiftKey }: KeyboardEvent): boolean {
  const field = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  if (!field?.matches(TEXT_FIELDS)) return false;
  const press = new KeyboardEvent('keydown', {
    key,
    code,
    shiftKey,
    bubbles: true,
    cancelable: true,
  });
  late.add(press);
  // The field's own keys come first. The browser does nothing more for a press that is made here.
  if (!field.dispatchEvent(press)) return true;
  if (key === 'Backspace') document.execCommand('delete');
  else if (key !== 'Enter') document.execCommand('insertText', false, key);
  else if (field instanceof HTMLInputElement) field.form?.requestSubmit();
  else document.execCommand('insertLineBreak');
  return true;
}
