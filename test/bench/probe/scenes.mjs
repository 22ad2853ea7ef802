import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { app, ipcMain } from 'electron';

const FRAMES = 240;
const KEYS = 60;
const chord = [process.platform === 'darwin' ? 'meta' : 'control'];
const VIEWS = { holdings: '3', combat: '4' };
const SEARCHES = [
  'goblin hits',
  'albar cor',
  'undercity',
  'misses skeleton',
  'trove thalers',
  'dunel',
];

function press({ window }, keyCode, modifiers = []) {
  const isLetter = keyCode.length === 1 && modifiers.length === 0;
  for (const type of isLetter ? ['keyDown', 'char', 'keyUp'] : ['keyDown', 'keyUp'])
    window.webContents.sendInputEvent({ type, keyCode, modifiers });
}

async function call({ inPage }, name, input = {}) {
  const request = { name, input, overrule: true };
  const result = await inPage((_, request) => window.trovekeeper.invoke(request), request);
  if (result.kind !== 'done') throw new Error(`${name}: ${JSON.stringify(result)}`);
  return result.value;
}

/** The pause is a brisk typist's, and is varied so that keys fall at every point of a frame. */
async function timedKeys(stage, keys, times = []) {
  for (const key of keys) {
    await stage.inPage((page) => {
      window.timing = page.nextKey();
    });
    press(stage, ...key);
    times.push(await stage.inPage(() => window.timing));
    await pause(120 + ((times.length * 7) % 17));
  }
  return times;
}

/** Waits out the work that follows a launch, which is mostly the backup. */
export async function calm() {
  const used = () => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0);
  for (let before = -1; used() - before > 0.1; await pause(2500)) before = used();
}

export async function visit(stage, digit) {
  press(stage, digit, chord);
  await pause(1000);
  await stage.inPage((page) => page.settled());
}

async function find(stage, title) {
  await visit(stage, 'k');
  await stage.window.webContents.insertText(title);
  await pause(1000);
  press(stage, 'Enter');
  await pause(2000);
}

/** In kB, over every process. On Linux, a page that processes share is counted once. */
export function memory() {
  let total = 0;
  for (const { pid, memory: reported } of app.getAppMetrics()) {
    const shares = `/proc/${pid}/smaps_rollup`;
    const own = existsSync(shares) && /^Pss:\s+(\d+)/m.exec(readFileSync(shares, 'utf8'));
    total += own ? Number(own[1]) : reported.workingSetSize;
  }
  return total;
}

export async function tour(stage) {
  for (const digit of '234567891') await visit(stage, digit);
  return memory();
}

export function floor({ inPage }) {
  ipcMain.handle('empty', () => null);
  return inPage(async (page, frames) => {
    const pen = document.querySelector('canvas').getContext('2d');
    const frame = await page.frameTime(frames, () => pen.clearRect(0, 0, 900, 700));
    const start = performance.now();
    for (let i = 0; i < 500; i++) await window.emptyCall();
    return { frame, call: (performance.now() - start) / 500 };
  }, FRAMES);
}

export async function fight(stage) {
  await visit(stage, VIEWS.combat);
  return timedKeys(stage, Array(KEYS).fill(['Enter']));
}

const goldButton = ({ inPage }) =>
  inPage(async (page) => {
    await page.settled();
    return document.querySelector('[data-gold]')?.textContent ?? '';
  });

async function endFights(stage) {
  for (const { id, status } of await call(stage, 'fights.list'))
    if (status === 'running') await call(stage, 'fight.end', { fightId: id });
}

/** The gold button's steps through stocked Holdings, whose residents have gone. */
export async function explore(stage) {
  await endFights(stage);
  const times = [];
  for (let n = 1; times.length < KEYS; n++) {
    const name = `Warren ${n}`;
    const id = await call(stage, 'holding.create', { name, level: 3 });
    await call(stage, 'holding.update', { id, wanderers: '' });
    const { rooms } = await call(stage, 'holding.view', { id });
    const monsters = rooms.flatMap((room) => room.residents).flatMap((group) => group.members);
    await call(stage, 'monsters.remove', { ids: monsters.map(({ id }) => id) });
    await find(stage, name);
    press(stage, '3');
    await pause(1000);
    const before = times.length;
    while (times.length < KEYS && !/^(Carry|Bring|Travel|$)/.test(await goldButton(stage)))
      await timedKeys(stage, [['Enter']], times);
    if (times.length === before) throw new Error(`The party took no step in ${name}.`);
  }
  return times;
}

/** Days on the road between the region's corners. Whoever is met is left behind. */
export async function travel(stage) {
  await endFights(stage);
  const { places } = await call(stage, 'region.view');
  const across = places.toSorted((a, b) => a.at.x + a.at.y - b.at.x - b.at.y);
  const [west, east] = [across.at(0).id, across.at(-1).id];
  const minute = async () => (await call(stage, 'campaign.overview')).minute;
  await call(stage, 'gear.add', { characterId: null, text: '400 rations' });
  await visit(stage, VIEWS.holdings);
  await stage.inPage(() => document.querySelector('[aria-label="All Holdings"]').click());
  await pause(1000);
  const times = [];
  while (times.length < KEYS) {
    const { goal, encounter, placeId } = await call(stage, 'travel.view');
    if (goal && !encounter) {
      const before = await minute();
      await timedKeys(stage, [['Enter']], times);
      if ((await minute()) === before) throw new Error('The party did not travel.');
      continue;
    }
    if (encounter) await call(stage, 'travel.moveOn');
    else await call(stage, 'travel.go', { to: { placeId: placeId === east ? west : east } });
    await pause(500);
  }
  return times;
}

/** The same turns with the players' screen shut and open, in short bouts so that a busy moment falls on both. */
export async function watched(stage) {
  const times = { close: [], open: [] };
  await visit(stage, VIEWS.combat);
  for (const state of ['close', 'open', 'open', 'close', 'close', 'open']) {
    await call(stage, 'app.playersScreen', { do: state });
    // There is no calm to wait for while so large a fight is being forecast.
    await pause(3000);
    stage.window.webContents.focus();
    times[state].push(...(await timedKeys(stage, Array(20).fill(['Enter']))));
    await timedKeys(stage, Array(20).fill(['z', chord]));
  }
  return times;
}

export async function search(stage) {
  const times = [];
  for (const text of SEARCHES) {
    await visit(stage, 'k');
    for (const [i, word] of text.split(' ').entries()) {
      if (i > 0) press(stage, ' ');
      await pause(120);
      times.push(
        ...(await timedKeys(
          stage,
          [...word].map((letter) => [letter]),
        )),
      );
    }
    press(stage, 'Escape');
    await pause(200);
  }
  return times;
}

/** The slower of the whole map and a close view, each swept round in a circle. */
export async function pan(stage) {
  const sweep = () =>
    stage.inPage((page, frames) => {
      const map = document.querySelector('[role=application]');
      return page.frameTime(frames, (i) => {
        const [deltaX, deltaY] = [Math.cos, Math.sin].map((turn) => 8 * turn(i / 20));
        map.dispatchEvent(new WheelEvent('wheel', { deltaX, deltaY }));
      });
    }, FRAMES);
  await visit(stage, VIEWS.holdings);
  const whole = await sweep();
  for (let step = 0; step < 8; step++) press(stage, '+');
  await pause(1000);
  return Math.max(whole, await sweep());
}

/** Every terrain in small patches, with 200 places and 40 rivers and roads. */
function regionOf(side) {
  const each = (length, make) => Array.from({ length }, (_, i) => make(i));
  const letter = (x, y) => 'pahfdFsmw'[((x >> 1) * 7 + (y >> 1) ** 2) % 9];
  const hex = (x, y) => 1000 * y + x;
  return {
    kind: 'region',
    name: 'The Vast',
    grid: { layout: 'odd-q', columns: side, rows: side },
    terrain: each(side, (y) => each(side, (x) => letter(x, y)).join('')),
    ways: each(20, (i) => [
      { kind: 'road', name: '', hexes: each(side, (x) => hex(x, 5 * i)) },
      { kind: 'river', name: `River ${i}`, hexes: each(side, (y) => hex(5 * i, y)) },
    ]).flat(),
    notes: [],
    places: each(200, (i) => ({
      hex: hex((i * 37) % side, i >> 1),
      name: `Place ${i}`,
      notes: '',
      town: i % 4 === 0,
      hasHolding: false,
    })),
  };
}

export async function panRegion(stage) {
  await call(stage, 'import.commit', { items: [regionOf(100)] });
  await visit(stage, VIEWS.holdings);
  await calm();
  return pan(stage);
}

/** A turn in the fight and its undo, each from the key to the paint. */
export async function steps(stage) {
  await visit(stage, VIEWS.combat);
  const commands = await timedKeys(stage, Array(30).fill(['Enter']));
  return { commands, undos: await timedKeys(stage, Array(30).fill(['z', chord])) };
}

/** Markdown with a heading, some emphasis, a link and a secret in every paragraph. */
function noteOf(length) {
  const words = (from) =>
    Array.from({ length: 40 }, (_, i) => (((from + i) ** 2 % 9973) + 50_000).toString(36)).join(
      ' ',
    );
  let text = '';
  for (let i = 0; text.length < length; i++)
    text += `## Part ${i}\n\n${words(i * 80)} **bold** [[Short]] %%secret%% ${words(i * 80 + 40)}\n\n`;
  return text.slice(0, length);
}

/**
 * Letters fall due on a fixed beat, and each is timed from then. So one that has to wait for main,
 * through which all input passes, counts as late.
 */
async function typeInto(stage, title) {
  await find(stage, title);
  await stage.inPage(() =>
    [...document.querySelectorAll('main div')]
      .find((box) => box.shadowRoot)
      .shadowRoot.querySelector('[role=textbox]')
      .focus(),
  );
  press(stage, 'End', chord);
  await calm();
  await stage.inPage((page) => {
    window.letters = page.watchLetters();
  });
  const start = performance.now();
  const due = [...'and then the party went down the stair '.repeat(3)].map((letter, i) => ({
    letter,
    at: start + i * 127,
  }));
  for (const { letter, at } of due) {
    await pause(Math.max(0, at - performance.now()));
    press(stage, letter);
  }
  await pause(1000);
  await stage.inPage((page) => page.settled());
  const painted = await stage.inPage(() => window.letters);
  return due.map(({ at }, i) => painted[i] - performance.timeOrigin - at);
}

export async function typing(stage) {
  for (const [title, length] of Object.entries({ Short: 1000, Chronicle: 200_000 }))
    await call(stage, 'note.create', { title, text: noteOf(length) });
  return { short: await typeInto(stage, 'Short'), long: await typeInto(stage, 'Chronicle') };
}
