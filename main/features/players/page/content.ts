// The allow-list's data, with each picture in the place of its hash. The page and the JSON are both this.
import type { PlayersPage } from '#shared/contract/players-page';
import type { Cut } from '#shared/map/mask';
import type { Picture } from './pixels';

/** In pixels, for a phone and for print. */
const LONGEST_SIDE = { portrait: 240, handout: 2000, map: 2400 };

type Pictures = (hash: string) => Uint8Array | undefined;

/** One at a time, since a picture may take a gigabyte while it is open. */
async function inTurn<From, To>(all: From[], make: (one: From) => Promise<To>): Promise<To[]> {
  const made: To[] = [];
  for (const one of all) made.push(await make(one));
  return made;
}

export async function withPictures(page: PlayersPage, pictures: Pictures) {
  const warnings: string[] = [];

  async function picture(
    what: string,
    use: keyof typeof LONGEST_SIDE,
    hash: string,
    cut: Cut | null = null,
  ): Promise<Picture | null> {
    const { redraw } = await import('./pixels');
    const bytes = pictures(hash);
    const made = bytes ? await redraw(bytes, LONGEST_SIDE[use], cut) : null;
    if (!made) warnings.push(`${what} could not be read, and is left out.`);
    return made;
  }

  return {
    ...page,
    sheets: await inTurn(page.sheets, async ({ portrait, ...sheet }) => ({
      ...sheet,
      portrait: portrait
        ? await picture(`The portrait of ${sheet.name}`, 'portrait', portrait)
        : null,
    })),
    maps: await inTurn(page.maps, async ({ name, map, mask }) => {
      const floor = mask && (await picture(`The picture of ${name}`, 'map', mask.hash, mask));
      return { name, ...map, picture: floor && { ...floor, place: mask.place } };
    }),
    handouts: await inTurn(page.handouts, async ({ night, hash }) => ({
      night,
      picture: await picture(`A handout from game night ${night}`, 'handout', hash),
    })),
    warnings,
  };
}

export type Content = Awaited<ReturnType<typeof withPictures>>;
