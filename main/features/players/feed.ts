import { createHash } from 'node:crypto';
import type { Moment, Showing } from '#shared/contract/players-screen';
import type { PlayersView, ScreenPicture } from '#shared/contract/screen';

type Pictures = (hash: string) => Uint8Array | undefined;
type Scene = Exclude<Showing, { kind: 'blank' }>;

/** A line's number would tell how much the GM has logged. */
const unnumbered = ({ lineId: _, ...words }: Moment) => words;

function withPicture(scene: Scene, picture: ScreenPicture | null): PlayersView {
  const sent = { picture, moment: scene.moment && unnumbered(scene.moment) };
  if (scene.kind === 'handout') {
    const { hash: _, ...rest } = scene;
    return { ...rest, ...sent };
  }
  if (!('mask' in scene)) return { ...scene, ...sent };
  const { mask: _, ...rest } = scene;
  return { ...rest, ...sent };
}

/**
 * Turns what is to be shown into what the players' window receives. A floor picture goes only as
 * the pixels that the GM's window cut to the current mask, and nothing goes twice, so not even the
 * timing of a message tells of a secret change.
 */
export class Feed {
  private pixels: { mask: string; key: string; bytes: Uint8Array } | null = null;
  private handout: ScreenPicture | null = null;
  private sent = '';

  /** `mask` is the JSON of the mask that they were cut to. */
  supply(mask: string, bytes: Uint8Array): void {
    this.pixels = { mask, bytes, key: createHash('sha256').update(bytes).digest('hex') };
  }

  /** For a window that has seen nothing yet. */
  restart(): void {
    this.sent = '';
  }

  private viewOf(showing: Showing, pictures: Pictures): PlayersView | null {
    if (showing.kind === 'blank') return showing;
    if (showing.kind === 'handout') {
      if (this.handout?.key !== showing.hash) {
        const bytes = pictures(showing.hash);
        this.handout = bytes ? { key: showing.hash, bytes, place: null } : null;
      }
      return withPicture(showing, this.handout);
    }
    if (!('mask' in showing && showing.mask)) return withPicture(showing, null);
    if (this.pixels?.mask !== JSON.stringify(showing.mask)) return null;
    const { key, bytes } = this.pixels;
    return withPicture(showing, { key, bytes, place: showing.mask.place });
  }

  /** Null when there is nothing new, or the pixels are still being cut. */
  next(showing: Showing, pictures: Pictures): PlayersView | null {
    const view = this.viewOf(showing, pictures);
    if (!view) return null;
    const picture = view.kind !== 'blank' && [view.picture?.key, view.picture?.place];
    const print = JSON.stringify({ ...view, picture });
    if (print === this.sent) return null;
    this.sent = print;
    return view;
  }
}
