import { describe, expect, test } from 'vitest';
import { linesOf, monsters, paste, pasteJson } from './reading';

const running = ({ abilities = [] }) =>
  linesOf({ abilities: abilities.filter(({ type }) => type !== 'reminder') });

describe('powers', () => {
  test('those that can be said become abilities, and the others reminders', () => {
    const [troll] = paste(
      'Troll: AC 4 [15], HD 6, ML 12; Special: regenerates 3 hp a round; fears goats; immune to sleep',
    ).found;
    expect(linesOf(troll)).toEqual([
      'each round: regains 3',
      'fears goats',
      'immune to sleep',
      'fearless',
    ]);
    expect(running(troll)).toHaveLength(3);
  });

  test('what a monster looks like is its description, when it has powers of its own', () => {
    const [hag] = paste(
      '# Hag',
      'Green and stooped.',
      '',
      'AC 5 [14], HD 4',
      '',
      '### Traits',
      '- **Wet:** Immune to fire.',
    ).found;
    expect([hag.name, hag.description, linesOf(hag)]).toEqual([
      'Hag',
      'Green and stooped.',
      ['immune to fire (Wet)'],
    ]);
  });

  test('words that follow a stat without a comma are kept', () => {
    expect(linesOf(paste('Rat: AC 9 [10], HD 1, ML 5 and flees any fire').found[0])).toEqual([
      'ML 5 and flees any fire',
    ]);
  });

  test('a column of immunities is understood by its header', () => {
    expect(running(paste('Name,HD,AC,Immunities', 'Wisp,2,7 [12],"fire, cold"').found[0])).toEqual([
      'immune to fire, cold',
    ]);
  });
});

describe('Shadowdark', () => {
  test('a column of a book gives each monster its own name and traits, and armour ascends', () => {
    const reading = paste(
      'SILT EEL\nA rope of mud with a mouth at\neach end.\nAC 9, HP 14, ATK 1 bite +4 (1d6)\nor 2 lash (close/\nnear) +4 (1d4), MV\nnear (swim), S +2, D +2, AL N, LV 3\nSlick. Slips any grip, and any\nnet too.',
      'REED KING\nCrowned with rushes.\nAC 16, HP 30, ATK 1 spear +6\n(2d6), MV near, AL C, LV 7',
    );
    expect([monsters(reading), reading.warnings]).toEqual([
      ['SILT EEL 3 none', 'REED KING 7 heavy'],
      [],
    ]);
    expect(reading.found[0].attacks).toBe(2);
    expect(linesOf(reading.found[0])).toContain('Slick. Slips any grip, and any net too.');
  });

  test('a line that wraps before its damage is no header of a table', () => {
    const heap = 'Heap\nAC 15, HP 19, ATK 2 claw +3\n(1d6), MV near, AL C, LV 4';
    expect(monsters(paste(heap, heap))).toEqual(['Heap 4 medium', 'Heap 4 medium']);
  });

  test('a list with levels and no Hit Dice ascends throughout', () => {
    expect(monsters(paste('Name,Level,AC,Attacks', 'Orc,1,15,1', 'Ooze,3,7,1'))).toEqual([
      'Orc 1 medium',
      'Ooze 3 none',
    ]);
  });
});

describe('Fantasy Statblocks', () => {
  const yaml = (name) =>
    `name: ${name}\nac: 7(12)\nhit_dice: 2D8\nloot: [[Hoards|E]] + 50\ntraits:\n  - name: Howl\n    desc: At dusk: twice.`;
  const fence = (name) => `\`\`\`statblock\n${yaml(name)}\n\`\`\``;

  test.each([
    ['a fence alone', fence('Wolf')],
    ['bare YAML', yaml('Wolf')],
    ['a list of YAML', `- ${yaml('Wolf').replaceAll('\n', '\n  ')}`],
    ['a callout', `> [!info]\n${fence('Wolf').replace(/^/gm, '> ')}`],
    ['front matter', `---\n${yaml('Wolf')}\n---\n`],
  ])('a block in %s is read, though it is not strict YAML', (_, text) => {
    const reading = paste(text);
    expect([monsters(reading), linesOf(reading.found[0])]).toEqual([
      ['Wolf 2 light'],
      ['Howl: At dusk: twice.'],
    ]);
    expect(reading.found[0].source).toContain('[[Hoards|E]] + 50');
  });

  test('a page may have several, and a table after them', () => {
    const { found } = paste(
      '# Pack',
      fence('Wolf'),
      fence('Warg'),
      '## Howls (d4)',
      '1-2 Near',
      '3-4 Far',
    );
    expect(found.map(({ name }) => name)).toEqual(['Wolf', 'Warg', 'Howls']);
  });

  test('stats in both the properties and the text make one monster', () => {
    expect(monsters(paste('---', yaml('Wolf'), '---', '**AC** 7 [12], **HD** 2'))).toEqual([
      'Wolf 2 light',
    ]);
  });
});

describe('Foundry', () => {
  const weapon = (name, pattern, max) => ({
    name,
    type: 'weapon',
    system: { damage: '1d6', pattern, counter: { max } },
  });
  const actor = (system, items = []) => ({ name: 'Drake', type: 'monster', system, items });

  test('weapons of one colour are used together, and the best colour counts', () => {
    const items = [weapon('Claw', 'red', 2), weapon('Bite', 'red', 1), weapon('Tail', 'green', 2)];
    expect(pasteJson(actor({ hp: { hd: '5d8' } }, items)).found[0].attacks).toBe(3);
  });

  test.each([
    [{ hp: { hd: '5d8' }, ac: { value: 9 }, aac: { value: 16 } }, 'Drake 5 heavy'],
    [{ hp: { hd: '5d8' }, ac: { value: 6 }, aac: { value: 10 } }, 'Drake 5 light'],
    [{ level: { value: 3 }, attributes: { ac: { value: 9 }, hp: { max: 30 } } }, 'Drake 3 none'],
    [{ hp: { max: 9 }, armor: 2 }, 'Drake 2 medium'],
  ])('an actor with %j is “%s”', (system, expected) => {
    expect(monsters(pasteJson(actor(system)))).toEqual([expected]);
  });

  test('an actor that only names its items says so, and takes its attacks from its notes', () => {
    const notes =
      '<p>Wet.</p><p><b>AC</b> 12, <b>HP</b> 9, <b>ATK</b> 2 fist +2 (1d6), <b>LV</b> 2</p>';
    expect(pasteJson(actor({ level: 2, attributes: { ac: 12 }, notes }, ['a1']))).toMatchObject({
      found: [{ attacks: 2 }],
      warnings: [expect.stringContaining('are in other files')],
    });
  });

  test('a pack’s actors, items and spells are each what they are', () => {
    const { found } = pasteJson([
      actor({ hp: { hd: '2d8' }, biography: '<p>Hates @UUID[Actor.a1]{elves}.</p>' }),
      {
        name: 'Odo',
        type: 'character',
        system: { details: { class: 'Fighter', level: 2 }, hp: { max: 9 } },
      },
      { name: 'Rope', type: 'item', system: { cost: { gp: 1, sp: 5 } } },
      { name: 'Veil', type: 'spell', data: { lvl: 2, range: '10 ft' } },
    ]);
    expect(found).toMatchObject([
      { kind: 'monster', source: expect.stringContaining('Hates elves.') },
      { kind: 'character', ways: { steel: 2 }, maxHits: 9 },
      { kind: 'item', price: 2 },
      { kind: 'spell', level: 2, range: '10 ft' },
    ]);
  });
});
