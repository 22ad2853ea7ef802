import { describe, expect, test } from 'vitest';
import { wholeWordsIn } from '#records/search/words';
import { newCampaign } from '../support/campaign';

const shown = (parts) => parts.map((part, i) => (i % 2 ? `«${part}»` : part)).join('');

test('plain text has the same words as it would beside an accent', () => {
  const text = 'Gate-2: THE gate_keeper\n(incomprehensibilities, 1234567890123) · $5 & so~on';
  const words = 'gate 2 the keeper incomprehens 123456789012 5 so on'.split(' ');
  expect(wholeWordsIn(text)).toEqual(words);
  expect(wholeWordsIn(`${text} é`)).toEqual([...words, 'e']);
});

test('a text is found by the name that its link has today, through undo and deletion', () => {
  const { run } = newCampaign();
  const id = run('note.create', { title: 'Quorl' });
  run('note.create', { title: 'Diary', text: 'We met [[Quorl]].' });
  const found = () =>
    ['quorl', 'zandor'].flatMap((name) =>
      run('search.find', { text: `met ${name}` }).map(({ snippet }) => shown(snippet)),
    );
  const [old, renamed] = [['We «met» «Quorl».'], ['We «met» «Zandor».']];
  run('note.update', { id, title: 'Zandor' });
  expect(found()).toEqual(renamed);
  run('note.remove', { id });
  expect(found()).toEqual(old);
  run('history.undo');
  expect(found()).toEqual(renamed);
  run('history.undo');
  expect(found()).toEqual(old);
});

test('a link to a monster is found by the name that its stat block has today', () => {
  const { run, rows } = newCampaign();
  run('fight.addFoes', { fightId: run('fight.create'), text: 'Quorl named' });
  run('note.create', { title: 'Diary', text: 'We met [[Quorl]].' });
  const [{ id, block }] = rows('monsterGroups');
  run('monsters.updateBlock', { groupId: id, block: { ...JSON.parse(block), name: 'Zandor' } });
  expect(run('search.find', { text: 'met zandor' })).toMatchObject([{ title: ['Diary'] }]);
});

describe('in a script without spaces', () => {
  const { run } = newCampaign();
  const texts = [
    '勇者は東京へ行く',
    '京都の東に住む',
    '国王住在中国',
    '王国的中心',
    'バスとビール',
    'パスとビル',
    '黒い竜の洞窟に入る',
    '黒い竜の洞穴と、白い竜の洞窟',
    'ﾄﾞﾗｺﾞﾝ',
  ];
  for (const [n, text] of texts.entries()) run('note.create', { title: `Page ${n}`, text });

  test.each([
    ['東京', ['勇者は«東京»へ行く']],
    ['国王', ['«国王»住在中国']],
    ['中国', ['国王住在«中国»']],
    ['東', ['京都の«東»に住む', '勇者は«東»京へ行く']],
    ['東京 勇者', ['«勇者»は«東京»へ行く']],
    ['バス', ['«バス»とビール']],
    ['ビル', ['パスと«ビル»']],
    ['ビール', ['バスと«ビール»']],
    ['黒い竜の洞窟', ['«黒い竜の洞窟»に入る']],
    ['ドラゴン', ['«ﾄﾞﾗｺﾞﾝ»']],
    ['京東', []],
  ])('%s finds that word, and not its characters apart', (text, snippets) =>
    expect(run('search.find', { text }).map(({ snippet }) => shown(snippet))).toEqual(snippets),
  );
});
