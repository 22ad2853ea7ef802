import { expect, test } from 'vitest';
import { ACTION_IDS, actionOf } from '#shared/actions';
import { spellKey } from '#shared/key-names';
import { SHORTCUTS } from '#shared/shortcuts';

const OPENING = `# Shortcuts

\`F1\` shows these in the app, and \`Ctrl+K\` finds the actions that have no key. On a Mac, read ⌘ for
Ctrl. A key without Ctrl works while you are not typing in a field; \`Esc\` leaves the field.
`;

function sectionOf({ title, rows }) {
  const lines = rows.map(([label, key]) => {
    const written = spellKey(key, 'Ctrl').replace(/(Ctrl|Shift) /g, '$1+');
    return `| \`${written}\` | ${label} |`;
  });
  return [`## ${title}`, '', '| Key | What it does |', '| --- | --- |', ...lines, ''].join('\n');
}

test('every action that has a key is listed once', () => {
  const rows = SHORTCUTS.flatMap((group) => group.rows);
  for (const { label, keys } of ACTION_IDS.map(actionOf).filter((action) => action.keys)) {
    const listed = rows.filter(([text, key]) => text === label.replace('…', '') && key === keys[0]);
    expect(listed, label).toHaveLength(1);
  }
});

test('no key means two things in one group', () => {
  for (const { title, rows } of SHORTCUTS)
    expect(new Set(rows.map(([, key]) => key)).size, title).toBe(rows.length);
});

// `npm run test:unit -- test/manual --update` rewrites the page.
test('the manual lists the keys that the app has', async () => {
  const page = [OPENING, ...SHORTCUTS.map(sectionOf)].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/shortcuts.md');
});
