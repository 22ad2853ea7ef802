import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Feed } from '#features/players/feed';
import { applyMask } from '#shared/map/mask';
import { at, barrow, blankMap, block, png } from './drafting';

const [WIDTH, HEIGHT] = [48, 36];
const PIXELS = Array.from({ length: WIDTH * HEIGHT }, (_, i) => ({
  x: i % WIDTH,
  y: Math.floor(i / WIDTH),
}));

/** Every pixel is opaque and holds its own position, and a shade to tell versions apart. */
const painting = (shadeAt) =>
  Uint8ClampedArray.from(PIXELS.flatMap((pixel) => [pixel.x, pixel.y, shadeAt(pixel), 255]));

function cropped(rgba, { x, y, width, height }) {
  const rows = Array.from({ length: height }, (_, row) => ((y + row) * WIDTH + x) * 4);
  return Uint8ClampedArray.from(rows.flatMap((from) => [...rgba.subarray(from, from + width * 4)]));
}

/** A pictured map, with the part that the GM's window plays in showing it. */
function pictured(grid, squares) {
  const g = blankMap();
  const feed = new Feed();
  const next = () => feed.next(g.campaign.showing(), (hash) => g.campaign.picture(hash)?.bytes);
  const load = (rgba) =>
    g.send('map.setPicture', { picture: { width: WIDTH, height: HEIGHT, bytes: png(rgba) } });
  function cut(rgba) {
    const mask = g.run('screen.mask');
    feed.supply(JSON.stringify(mask), new Uint8Array(applyMask(mask, cropped(rgba, mask.crop))));
    return next();
  }
  load(painting(() => 0));
  g.send('map.alignPicture', grid);
  g.send('explore.reveal', { squares, shown: true });
  return { ...g, feed, next, load, cut };
}

// Sevenths never put a pixel's middle on a grid line, where either square could claim it.
const sevenths = (min, max) => fc.integer({ min: min * 7, max: max * 7 }).map((n) => n / 7);

test('only revealed pixels reach the players, and the rest of the picture makes no difference', () => {
  const property = fc.property(
    fc.record({
      pixelsPerSquare: sevenths(4, 15),
      offsetX: sevenths(-20, 20),
      offsetY: sevenths(-20, 20),
    }),
    fc.array(fc.constantFrom(...PIXELS), { minLength: 1, maxLength: 8 }),
    fc.integer({ min: 1, max: 255 }),
    (grid, clicks, shade) => {
      const squareOf = ({ x, y }) =>
        at(
          (x + 0.5 - grid.offsetX) / grid.pixelsPerSquare,
          (y + 0.5 - grid.offsetY) / grid.pixelsPerSquare,
        );
      const revealed = new Set(clicks.map(squareOf));
      const shows = (pixel) => revealed.has(squareOf(pixel));
      const g = pictured(grid, [...revealed, at(90, 90)]);

      const first = g.cut(painting(() => 0));
      const { bytes } = first.picture;
      const sent = Array.from({ length: bytes.length / 4 }, (_, i) => bytes.slice(i * 4, i * 4 + 4))
        .filter((rgba) => rgba.some(Boolean))
        .map(([x, y]) => ({ x, y }));
      expect(sent).toEqual(PIXELS.filter(shows));

      const repainted = (shadeAt) => {
        const rgba = painting(shadeAt);
        g.load(rgba);
        g.send('explore.reveal', { squares: [...revealed], shown: true });
        g.feed.restart();
        return g.cut(rgba);
      };
      expect(repainted((pixel) => (shows(pixel) ? 0 : shade))).toEqual(first);
      expect(repainted((pixel) => (pixel === clicks[0] ? shade : 0)).picture.bytes).not.toEqual(
        bytes,
      );
      g.campaign.close();
    },
  );
  fc.assert(property, { seed: 4, numRuns: 60, endOnFailure: true });
});

const GRID = { pixelsPerSquare: 6, offsetX: 3, offsetY: 0 };

describe('no pixel shows that was never revealed', () => {
  const showing = (g) => {
    const strips = g.run('screen.mask')?.strips ?? [];
    return PIXELS.filter(({ x, y }) =>
      strips.some((s) => x >= s.x && x < s.x + s.width && y >= s.y && y < s.y + s.height),
    );
  };

  test('after the picture is replaced, until that is undone', () => {
    const g = pictured(GRID, [at(1, 1)]);
    g.load(painting(() => 0));
    expect(showing(g)).toHaveLength(36);
    g.load(painting(() => 1));
    expect(g.next()).toMatchObject({ kind: 'party', picture: null });
    g.run('history.undo');
    expect(showing(g)).toHaveLength(36);
  });

  test('after a picture is laid over a drawn map that was explored', () => {
    const g = barrow();
    g.reveal(1, 1);
    g.send('map.setPicture', { picture: { width: WIDTH, height: HEIGHT, bytes: png() } });
    expect(g.run('screen.mask')).toBeNull();
  });

  test('after a seen room is moved over the picture', () => {
    const g = pictured(GRID, block(0, 0, 2, 2));
    const before = showing(g);
    g.run('map.moveRoom', { id: g.room(0, 0, 2, 2), by: { x: 3, y: 3 } });
    expect(showing(g)).toEqual(before);
  });

  test('after the grid is realigned, which keeps what it can', () => {
    const g = pictured(GRID, []);
    const halves = (min, max) => fc.integer({ min: min * 2, max: max * 2 }).map((n) => n / 2);
    const grid = fc.record({
      pixelsPerSquare: halves(4, 9),
      offsetX: halves(-9, 9),
      offsetY: sevenths(-9, 9),
    });
    const realigned = (from, to) => {
      g.send('map.alignPicture', from);
      g.send('explore.reveal', { squares: block(-2, 1, 7, 4), shown: true });
      const before = showing(g);
      g.send('map.alignPicture', to);
      return [before, showing(g)];
    };
    const property = fc.property(grid, grid, (from, to) => {
      const [before, after] = realigned(from, to);
      expect(after.filter((pixel) => !before.includes(pixel))).toEqual([]);
      const [first, same] = realigned(from, from);
      expect(same).toEqual(first);
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
    expect(realigned(GRID, { offsetX: 4 })[1]).toHaveLength(28 * 24);
  });
});

test('what is sent is cropped to what is revealed, and placed on its squares', () => {
  const { picture } = pictured(GRID, [at(2, 1), at(3, 2)]).cut(painting(() => 0));
  expect(picture.place).toEqual({ x: 2, y: 1, width: 2, height: 2 });
  expect(picture.bytes).toHaveLength(12 * 12 * 4);
});

test('pixels cut before a square was hidden are not sent again', () => {
  const g = pictured(GRID, [at(1, 1), at(2, 1)]);
  g.cut(painting(() => 0));
  g.send('explore.reveal', { squares: [at(2, 1)], shown: false });
  g.feed.restart();
  expect(g.next()).toBeNull();
});

test('a picture with nothing revealed sends no picture', () => {
  expect(pictured(GRID, []).next()).toMatchObject({ kind: 'party', picture: null });
});

test('a room drawn where a removed picture was revealed starts unseen', () => {
  const g = pictured(GRID, [at(1, 1)]);
  g.send('map.setPicture', { picture: null });
  g.room(0, 0, 3, 3);
  expect(g.campaign.showing().kind).toBe('party');
});
