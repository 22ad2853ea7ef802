import { expect, test } from 'vitest';
import { ACTION_IDS, actionOf } from '#shared/actions';
import { spellKey } from '#shared/key-names';
import { rowsOf, SHORTCUTS } from '#shared/shortcuts';

const OPENING = `# Shortcuts

Press \`F1\` to see these keys at any time. For an action that has no key, press \`Ctrl+K\` and type its
name. On a Mac, read ⌘ for Ctrl.

A key without Ctrl works only while you are not typing in a field. Press \`Esc\` to leave the field.
`;

const CLOSING = `## Changing a key

Press \`F1\` and choose **Change keys**. Every action is then listed, even those that have no key. Type a
word or a key to narrow the list. Click an action, and press the key that you want for it. The
buttons, the menus and the help sheet all show the new key.

If another action has that key in the same view, the sheet names it. Press the key again to take it
from that action, which is left with none. The arrow beside a changed key brings back the usual one,
and **Restore all** brings back every key on this page. Your keys belong to this computer, and are the
same in every campaign.

A few keys cannot be changed: the digits for dice and for ticking, the arrows that pan a map, and
\`Enter\` and \`Esc\` in a dialog.

## Text size

\`Ctrl+=\` makes everything in your window larger, \`Ctrl+−\` makes it smaller, and \`Ctrl+0\` puts it back.
The size is remembered. It goes from 80% to 200%, as far as the views still fit the window. On a
1366×768 screen, that is 125%.

## Keyboards and mice

The keys work on any keyboard layout. For example, Ctrl+& opens the Party on a French keyboard, and
Ctrl+л opens **Find or do** on a Russian one. A key first means the character that it types. If that
is not a shortcut, it means the key in the same place on a US keyboard.

Undo takes back what you are typing, if the campaign does not have it yet. Otherwise it takes back
the campaign's last step.

A right click in text offers Cut, Copy and Paste. On a Mac, ⌘W closes a window and ⌘M minimises it.

A double click counts as one click. To do something twice in a hurry, press its key twice.
`;

/** Padded as the formatter would pad it. */
function tableOf(head, rows) {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |\n`)
    .join('');
}

function sectionOf(group) {
  const written = (key) => spellKey(key, 'Ctrl').replace(/(Ctrl|Shift) /g, '$1+');
  const cells = rowsOf(group, {}).map(({ label, key }) => [`\`${written(key)}\``, label]);
  const half = Math.ceil(cells.length / 2);
  const pairs = cells
    .slice(0, half)
    .map((left, at) => [...left, ...(cells[half + at] ?? ['', ''])]);
  return `## ${group.title}\n\n${tableOf(['Key', 'Does', 'Key', 'Does'], pairs)}`;
}

test('every action is listed once', () => {
  expect(SHORTCUTS.flatMap(({ actions }) => actions).toSorted()).toEqual(ACTION_IDS.toSorted());
  const rows = SHORTCUTS.flatMap((group) => rowsOf(group, {}));
  for (const { label, keys } of ACTION_IDS.map(actionOf).filter((action) => action.keys)) {
    const listed = rows.filter(
      (row) => row.label === label.replace('…', '') && row.key === keys[0],
    );
    expect(listed, label).toHaveLength(1);
  }
});

test('no key means two things in one group', () => {
  for (const group of SHORTCUTS) {
    const keys = rowsOf(group, {}).map(({ key }) => key);
    expect(new Set(keys).size, group.title).toBe(keys.length);
  }
});

// `npm run test:unit -- test/manual --update` rewrites the page.
test('the manual lists the keys that the app has', async () => {
  const page = [OPENING, ...SHORTCUTS.map(sectionOf), CLOSING].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/shortcuts.md');
});
