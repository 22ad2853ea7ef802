import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { lines } from '#resources/conditions';
import { hexOf } from '#shared/region/hexes';
import { at, barrow, blankMap } from '../maps/drafting';
import { newCampaign } from '../support/campaign';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folder';
import { realPng } from '../support/maps';
import { encoded, pixelsOf } from './pictures';

function saved({ campaign }) {
  const path = join(scratchFolder(), 'Fen.trove');
  writeFileSync(path, campaign.db.sqlite.serialize());
  return path;
}

const htmlOf = async (game) => (await cli('players', saved(game))).output;
const jsonOf = async (game) => JSON.parse((await cli('players', saved(game), '--json')).output);
const tell = ({ run }, id, text) => run('text.write', { page: { type: 'night', id }, text });

describe('the verb', () => {
  test.each(['format-1.trove', 'format-1-undone.trove'])(
    'reads %s and leaves it as it was',
    async (name) => {
      const folder = scratchFolder();
      const [fixture, path] = [join('test', 'fixtures', name), join(folder, name)];
      copyFileSync(fixture, path);
      const page = JSON.parse((await cli('players', path, '--json')).output);
      expect(page.sheets.length).toBeGreaterThan(0);
      expect(page.warnings).toEqual([]);
      expect((await cli('players', path)).output).toContain(`<h3>${page.sheets[0].name}</h3>`);
      expect(readFileSync(path).equals(readFileSync(fixture))).toBe(true);
      expect(readdirSync(folder)).toEqual([name]);
    },
  );

  test('makes a page of a new campaign, and leaves the file as it was', async () => {
    const path = saved(newCampaign());
    const before = readFileSync(path);
    const { output } = await cli('players', path);
    expect(output).toMatch(/^<!doctype html>.*<h1>Test<\/h1>.*0 thalers in all.*<\/html>$/s);
    expect(output).toContain('--gold');
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('says what is wrong with a file that is missing, foreign or cut short, and prints nothing', async () => {
    const path = saved(newCampaign());
    const answerTo = (bytes) => {
      writeFileSync(path, bytes);
      return cli('players', path);
    };
    expect([
      await cli('players'),
      await cli('players', `${path}x`),
      await answerTo(readFileSync(path).subarray(0, 20_000)),
      await answerTo('Dear diary'),
    ]).toEqual(
      [/one campaign/, /no file/, /damaged/, /not a Trovekeeper/].map((sentence) => ({
        error: expect.stringMatching(sentence),
      })),
    );
  });
});

describe('the page', () => {
  test('is the same whatever the GM has written and not shown', async () => {
    function play(withSecrets) {
      const game = newCampaign();
      const { run, rows } = game;
      const id = game.enter('Wren', { gear: 'ring' });
      run('gear.add', { characterId: null, text: 'coracle' });
      if (!withSecrets) return game;
      run('text.write', { page: { type: 'character', id }, text: 'A changeling.' });
      for (const { id } of rows('gear'))
        run('gear.update', { id, notes: 'Stolen.', abilities: lines('%%+1 FC%%') });
      run('gear.add', { characterId: null, text: '%%stowaway imp%%' });
      run('gear.update', { id: rows('gear').at(-1).id, magic: true });
      run('note.create', { title: 'The plot', text: 'The duke did it.' });
      run('reminder.save', { text: 'The duke strikes', day: 9, month: 1, year: 1 });
      run('handout.add', { name: 'The duke’s confession', bytes: realPng(8, 8) });
      run('holding.create', { name: 'The duke’s vault', level: 2 });
      run('night.update', { id: 1, title: 'The duke is unmasked' });
      tell(game, 1, 'Tonight they will find him out.');
      return game;
    }
    expect(await htmlOf(play(true))).toBe(await htmlOf(play(false)));
    expect(await jsonOf(play(true))).toEqual(await jsonOf(play(false)));
  });

  test('has the recaps, newest first, with their Markdown but no link, picture or HTML', async () => {
    const game = newCampaign();
    for (const text of [
      'First.',
      '# Rain\n\n**Bold** [a way](https://a.test) ![x](//a.test/x) <b>',
    ]) {
      tell(game, game.run('night.start', { date: '2026-01-01' }), text);
      game.run('night.end');
    }
    expect((await jsonOf(game)).recaps.map(({ number }) => number)).toEqual([2, 1]);
    const html = await htmlOf(game);
    expect(html).toContain('Rain</p><p><strong>Bold</strong> a way  &lt;b&gt;</p>');
    expect(html).not.toContain('a.test');
  });

  test('has a handout once it has been shown, without the name of its file', async () => {
    const game = newCampaign();
    game.run('handout.add', { name: 'forged-letter', bytes: realPng(40, 60) });
    game.run('handout.show', { id: 1 });
    const { handouts } = await jsonOf(game);
    expect(handouts).toEqual([
      { night: 1, picture: { width: 40, height: 60, src: expect.stringMatching(/^data:image/) } },
    ]);
    const html = await htmlOf(game);
    expect(html).toContain(handouts[0].picture.src);
    expect(html).not.toContain('forged');
  });

  test('has the known items with their holders, and the treasury', async () => {
    const game = newCampaign();
    const { run, rows } = game;
    game.enter('Wren', { gear: 'rope, wand', thalers: 40 });
    run('gear.update', { id: rows('gear').at(-1).id, abilities: lines('+1 to Morale (Cheer)') });
    run('gear.add', { characterId: null, text: 'orb' });
    run('gear.update', { id: rows('gear').at(-1).id, magic: true });
    run('thalers.record', { characterId: null, thalers: 1200, to: 'earned', reason: '' });
    expect(await jsonOf(game)).toMatchObject({
      items: [
        { name: 'Wand', holder: 'Wren', powers: [{ name: 'Cheer', rule: '+1 to Morale' }] },
        { name: 'Orb', holder: null },
      ],
      treasury: { thalers: 1200, goods: [{ name: 'Orb' }] },
    });
    expect(await htmlOf(game)).toContain('1,240 thalers in all');
  });

  test('has of a drawn map only the squares that are revealed', async () => {
    const game = barrow();
    expect((await jsonOf(game)).maps).toEqual([]);
    game.send('explore.reveal', { squares: [at(1, 1), at(2, 1)], shown: true });
    const [{ drawing }] = (await jsonOf(game)).maps;
    expect(drawing.built).toEqual([
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ]);
    expect(await htmlOf(game)).toContain('d="M1 1 2 1 3 1 3 2 2 2 1 2Z"');
  });
});

describe('the world beyond the Holdings', () => {
  function inTown(withSecrets) {
    const game = newCampaign();
    const { run } = game;
    run('region.layHexes', { layout: 'odd-q', columns: 9, rows: 9 });
    const placeId = run('place.add', { name: 'Fenmouth', at: { x: 0.1, y: 0.1 } });
    run('town.set', { id: placeId, town: true });
    run('travel.place', { to: { placeId } });
    const id = run('rumour.save', { text: 'The mill is haunted.', isTrue: withSecrets });
    run('rumour.setHeard', { id, heard: true });
    if (!withSecrets) return game;
    const { id: tableId } = game.rows('randomTables').find(({ role }) => role === 'equipment');
    const wares = game.rows('tableRows').filter((row) => row.tableId === tableId);
    const rename = game.campaign.db.sqlite.prepare('UPDATE tableRows SET text = ? WHERE id = ?');
    for (const { id, text } of wares)
      rename.run(`${text.split(':')[0]} %%fake: it breaks%%: From a grave.`, id);
    const far = hexOf(8, 8);
    run('region.paint', { hexes: [far], terrain: 'mountains' });
    run('region.note', { hex: far, name: 'Dragon peak' });
    run('place.add', { name: 'Smugglers’ cove', at: { x: 0.12, y: 0.12 } });
    run('rumour.save', { text: 'The reeve takes bribes.' });
    run('rumour.setHeard', { id: run('rumour.save', { text: '%%A lie%%' }), heard: true });
    return game;
  }

  test('has the hexes that they know, the rumours that they heard and the town that they are in', async () => {
    const game = inTown(false);
    expect(await jsonOf(game)).toMatchObject({
      region: { pins: [{ name: 'Fenmouth', kind: 'town' }] },
      rumours: [{ text: 'The mill is haunted.', heard: 'Day 1' }],
      town: {
        name: 'Fenmouth',
        wares: expect.arrayContaining([{ name: 'Sword', price: expect.any(Number) }]),
      },
    });
    expect(await htmlOf(game)).toMatch(/Map of the region.*mill is haunted.*in <b>Fenmouth/s);
  });

  test('tells nothing of far hexes, hidden places, wares’ notes, unheard rumours or what is true', async () => {
    expect(await jsonOf(inTown(true))).toEqual(await jsonOf(inTown(false)));
  });
});

describe('a pictured map', () => {
  /** Three squares by two, of which two that touch at a corner are revealed. */
  function pictured(bytes) {
    const game = blankMap();
    game.send('map.setPicture', { picture: { width: 96, height: 64, bytes } });
    game.send('map.alignPicture', { pixelsPerSquare: 32, offsetX: 0, offsetY: 0 });
    game.send('explore.reveal', { squares: [at(0, 0), at(1, 1)], shown: true });
    return game;
  }
  const painting = (format) =>
    encoded(format, 96, 64, (x, y) =>
      Math.floor(x / 32) === Math.floor(y / 32) ? [0, 0, 255] : [255, 0, 0],
    );

  test.each(['PNG', 'JPEG', 'WEBP'])('in %s has only its explored pixels', async (format) => {
    const game = pictured(await painting(format));
    const [{ picture }] = (await jsonOf(game)).maps;
    expect(picture).toMatchObject({ width: 64, height: 64, place: { width: 2, height: 2 } });
    const pixels = await pixelsOf(picture.src);
    const explored = ({ x, y }) => x < 32 === y < 32;
    expect(pixels.filter((pixel) => (pixel.alpha === 255) !== explored(pixel))).toEqual([]);
    expect(pixels.filter(({ red }) => red > 128)).toEqual([]);
    expect(pixels[16 * 64 + 16].blue).toBeGreaterThan(240);
    expect(await htmlOf(game)).toContain(picture.src);
  });

  test('that must be scaled down takes nothing from beyond the cut', async () => {
    const pictureWith = async (elsewhere) => {
      const bytes = await encoded('PNG', 3000, 20, (x) =>
        x < 10 || x >= 2990 ? [0, 0, 9] : elsewhere,
      );
      const game = blankMap();
      game.send('map.setPicture', { picture: { width: 3000, height: 20, bytes } });
      game.send('map.alignPicture', { pixelsPerSquare: 10, offsetX: 0, offsetY: 0 });
      game.send('explore.reveal', { squares: [at(0, 0), at(299, 1)], shown: true });
      return (await jsonOf(game)).maps[0].picture;
    };
    const picture = await pictureWith([255, 0, 0]);
    expect(picture.width).toBe(2400);
    expect(await pictureWith([0, 255, 0])).toEqual(picture);
  });

  test.each([
    ['cannot be decoded', Buffer.from('\x89PNG\r\n\x1a\nthe whole map', 'latin1')],
    ['is smaller than was thought', realPng(40, 40)],
  ])('that %s is left out, and the GM and the players are told', async (_, bytes) => {
    const game = pictured(bytes);
    const sentence = expect.stringMatching(/^The picture of .* could not be read, and is left out/);
    expect(await jsonOf(game)).toMatchObject({ maps: [{ picture: null }], warnings: [sentence] });
    using warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const html = await htmlOf(game);
    expect(warn.mock.calls).toEqual([[sentence]]);
    expect(html).toContain('Its picture could not be read');
    expect(html).not.toContain('data:image');
  });
});
