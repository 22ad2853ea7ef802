import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { vaultFiles } from '#features/exporting/vault/index';
import { lines } from '#resources/conditions';
import { newCampaign } from '../support/campaign';

test('every secret in the vault stands between %% marks, where Obsidian hides it', () => {
  const { run, enter, campaign } = newCampaign();
  const characterId = enter('Wren %%Ω1%%', { player: 'Zoë %%Ω2%%', gear: 'ring: cold %%Ω3%%' });
  run('character.update', { characterId, abilities: lines('Feint %%Ω4') });
  run('wound.add', { characterId, name: 'bite %%Ω5, at 50%%%', days: null });
  const id = run('note.create', { title: 'The stranger %%Ω6%%', text: 'Tall. %%Ω7' });
  const write = (type, text) => run('text.write', { page: { type, id: 1 }, text });
  write('night', `Met [[x@note:${id}]] %%and [[x@note:${id}]], Ω8%% at dusk. %%Ω9`);
  write('secrets', 'Ω10\n\n%%Ω11%% Ω12');
  write('character', '[[Nobody|a friend %%Ω13%%]] calls.');

  const files = [...vaultFiles(queryContext(campaign), new Map())];
  const all = files.map(({ content }) => content).join('');
  for (let n = 1; n <= 13; n++) expect(all).toMatch(new RegExp(`Ω${n}(?!\\d)`));
  const open = files
    .map(({ path, content }) => path + content.replace(/(?<!\\)%%(?:\\.|[^\\])*?%%/gs, ''))
    .join('\n');
  expect(open.match(/.*(Ω|%%).*/g)).toBeNull();
  expect(open).toMatch(/Met \[\[The stranger\]\] {2}at dusk.*What happened/s);
});
