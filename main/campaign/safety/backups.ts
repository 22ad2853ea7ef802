import { statSync } from 'node:fs';
import { copyFile, rm, statfs } from 'node:fs/promises';
import type { Request } from '#shared/contract/messages';
import type { BackupReason } from '#shared/contract/safety';
import { refuse } from '#shared/refusal';
import type { Copier } from '#store/backups/copy';
import type { Label, Shelf, Stored } from '#store/backups/shelf';
import type { Shelves } from '#store/backups/shelves';
import { FileTrouble } from '#store/trouble';
import { Campaign } from '../campaign';

/** Backups must never take the room that the campaign needs in order to save. */
const ROOM_TO_SPARE = 64 * 2 ** 20;

export interface Storeroom {
  shelves: Shelves;
  copy: Copier;
}

/**
 * One campaign's backups, and the commands that it has run since the last. Between them they can
 * make it again even after its file has been overwritten.
 */
export class Backups {
  latest: Stored | null = null;
  private readonly storeroom: Storeroom;
  private readonly label: Label;
  private found: Shelf | undefined;
  /** Each with the stamp of the file as it found it. */
  private since: { stamp: string; request: Request }[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(storeroom: Storeroom, label: Label) {
    this.storeroom = storeroom;
    this.label = label;
  }

  get shelf(): Shelf {
    this.found ??= this.storeroom.shelves.shelfFor(this.label);
    return this.found;
  }

  note(stamp: string, request: Request): void {
    this.since.push({ stamp, request });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async shelve(reason: BackupReason, fill: (to: string) => ReturnType<Copier>) {
    this.shelf.relabel(this.label);
    const draft = await this.shelf.draft();
    try {
      return await this.shelf.keep(draft, await fill(draft), reason);
    } finally {
      await rm(draft, { force: true });
    }
  }

  private async copyIfRoom(to: string) {
    const { bavail, bsize } = await statfs(this.shelf.folder);
    if (bavail * bsize < statSync(this.label.path).size + ROOM_TO_SPARE)
      throw new FileTrouble('full', 'The disk is too full for a backup.');
    return this.storeroom.copy({ from: this.label.path, to });
  }

  /**
   * False if the newest backup already held it all. `stampNow` gives null once the file is no longer
   * this app's work, and a copy of that is not kept.
   */
  take(reason: BackupReason, stampNow: () => string | null): Promise<boolean> {
    return this.inTurn(async () => {
      const [newest] = this.shelf.backups();
      const isRoutine = reason === 'opening' || reason === 'play';
      const ownStamp = () => stampNow() ?? refuse('The campaign’s file has changed or gone.');
      if (isRoutine && newest?.about?.stamp === ownStamp()) {
        this.shelf.relabel(this.label);
        this.latest = newest;
        this.since = [];
        return false;
      }
      const kept = await this.shelve(reason, async (to) => {
        const copy = await this.copyIfRoom(to);
        ownStamp();
        return copy;
      });
      const commits = (stamp?: string | null) => Number.parseInt(stamp ?? '', 10);
      this.since = this.since.filter(({ stamp }) => commits(stamp) >= commits(kept.about?.stamp));
      this.latest = kept;
      return kept.id !== newest?.id;
    });
  }

  /** Makes the campaign again at `to`. The same commands on the same dice give the same rows. */
  async replayInto(to: string): Promise<void> {
    if (!this.latest) refuse('The file was overwritten before its first backup had been made.');
    await copyFile(this.latest.path, to);
    const campaign = Campaign.open(to);
    try {
      campaign.db.transaction(() => {
        for (const { request } of this.since) {
          const result = campaign.call(request);
          if (result.kind !== 'done') refuse('The latest changes could not be made again.');
        }
      });
    } finally {
      campaign.close();
    }
  }

  /** Keeps whatever `write` puts at the path it is given. */
  rescue(write: (to: string) => Promise<void>): Promise<Stored> {
    return this.inTurn(() =>
      this.shelve('rescue', async (to) => {
        await write(to);
        return this.storeroom.copy({ from: null, to });
      }),
    );
  }
}
