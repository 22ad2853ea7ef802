import { closeSync, existsSync, fstatSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal';
import { stampOf } from '#store/backups/copy';
import { inodeAt } from '#store/backups/folders';
import { forgetCachedPages } from '#store/file';
import { canBeSavedIn } from '#store/file-names';
import { journalOf } from '#store/header';
import { copyWithJournal } from '#store/scratch';
import { codeOf, damaged, troubleOf } from '#store/trouble';
import { Campaign } from '../campaign';

const withoutTime = (stamp: string) => stamp.slice(0, stamp.lastIndexOf(' '));

/** Past its header, a campaign that cannot be opened for any cause but the disk's is damaged. */
export function openCampaign(path: string): Campaign {
  try {
    return Campaign.open(path);
  } catch (error) {
    const trouble = troubleOf(error);
    if (trouble && (trouble === error || trouble.kind !== 'damaged')) throw trouble;
    if (!codeOf(error) && !(error instanceof Refusal)) console.error(error);
    throw damaged(basename(path));
  }
}

/** An open campaign, and how its file stood when this app last wrote to it. */
export class WatchedFile {
  readonly path: string;
  readonly campaign: Campaign;
  readonly inode: string;
  stamp: string;
  private lastStep: string;
  private hasFailed = false;
  // Held throughout, because closing any handle on a file drops all this process's locks on it.
  private readonly handle: number;

  constructor(path: string) {
    this.path = path;
    this.campaign = openCampaign(path);
    this.handle = openSync(path, 'r');
    this.inode = String(fstatSync(this.handle, { bigint: true }).ino);
    this.stamp = stampOf(this.handle);
    this.lastStep = this.readLastStep();
  }

  private readLastStep(): string {
    try {
      return this.campaign.history.digestOfLastStep();
    } catch {
      return '';
    }
  }

  get isWritable(): boolean {
    return canBeSavedIn(this.path);
  }

  /** Takes the file as it stands for this app's own work. False if nothing had been written. */
  noteOwnWrite(): boolean {
    const before = this.stamp;
    this.stamp = stampOf(this.handle);
    if (this.stamp !== before) this.lastStep = this.readLastStep();
    return withoutTime(this.stamp) !== withoutTime(before);
  }

  /** SQLite puts back what such a write had changed, so the file should stand as it did before. */
  noteFailedWrite(): void {
    this.hasFailed = true;
    if (!this.isHalfWritten) this.noteOwnWrite();
  }

  /** On a full disk, even putting it back can fail. Every read then tries again. */
  get isHalfWritten(): boolean {
    const hasJournal = () => existsSync(journalOf(this.path));
    this.hasFailed &&= hasJournal() && this.readLastStep() === '' && hasJournal();
    return this.hasFailed;
  }

  /** For a half-written file, which SQLite cannot read. Opening the copy puts it right. */
  copyAsItWas(to: string): void {
    copyWithJournal(this.path, to);
    openCampaign(to).close();
  }

  /** Whether the connection still reads what this app wrote, wherever the file now is. */
  get isIntact(): boolean {
    try {
      if (this.isHalfWritten) return true;
      const stamp = stampOf(this.handle);
      if (stamp === this.stamp) return true;
      if (withoutTime(stamp) !== withoutTime(this.stamp)) return false;
      // Sync tools set a file's date without changing it. Its last step, read afresh, tells which.
      forgetCachedPages(this.campaign.db);
      if (this.readLastStep() !== this.lastStep) return false;
      this.stamp = stamp;
      return true;
    } catch {
      return false;
    }
  }

  get isInPlace(): boolean {
    return inodeAt(this.path) === this.inode;
  }

  close(): void {
    this.campaign.close();
    closeSync(this.handle);
  }
}
