import { basename } from 'node:path';
import { isIn, queries } from '#shared/contract/index';
import type { Request, Result } from '#shared/contract/messages';
import type { BackupReason, Trouble, TroubleKind } from '#shared/contract/safety';
import { Refusal } from '#shared/refusal';
import type { Claim } from '#store/claim';
import { tryWriting, waitForLocks } from '#store/file';
import { codeOf, damaged, FileTrouble, troubleOf } from '#store/trouble';
import type { Campaign } from '../campaign';
import { resultOfError } from '../results';
import type { Backups, BackupTools } from './backups';
import { writeWhole } from './copies';
import { LostFile } from './lost-file';
import { claimForWindow, type Opened, openWatched } from './opening';
import type { WatchedFile } from './watched-file';

/** Under these, nothing more is written to the file. */
const HALTING: TroubleKind[] = ['gone', 'replaced', 'checking', 'damaged'];

/** Stands between the window and an open campaign: backs it up, and meets what befalls its file. */
export class FileGuard {
  private file: WatchedFile;
  private backups: Backups;
  private claim: Claim;
  private problem: FileTrouble | null = null;
  private lost: LostFile | null = null;
  private recovering: Promise<void> | null = null;
  private rescuing: Promise<void> | null = null;
  private firstCheck: Promise<void> | null = null;
  private isClosed = false;
  private readonly tools: BackupTools;
  private readonly onChange: () => void;

  private constructor(opened: Opened, claim: Claim, tools: BackupTools, onChange: () => void) {
    ({ file: this.file, backups: this.backups } = opened);
    this.claim = claim;
    this.tools = tools;
    this.onChange = onChange;
    this.problem = this.ifReadOnly();
  }

  /** `onChange` is called when the trouble or the path changes. */
  static async open(path: string, tools: BackupTools, onChange: () => void): Promise<FileGuard> {
    const claim = claimForWindow(path);
    try {
      return new FileGuard(await openWatched(path, tools), claim, tools, onChange);
    } catch (error) {
      claim.release();
      throw error;
    }
  }

  get path(): string {
    return this.file.path;
  }

  get campaign(): Campaign {
    return this.lost?.reader ?? this.file.campaign;
  }

  get name(): string {
    try {
      return this.campaign.name;
    } catch {
      return basename(this.path);
    }
  }

  get backupPath(): string {
    return this.backups.folder.path;
  }

  get lineage(): string {
    return this.backups.lineage;
  }

  get trouble(): Trouble | null {
    if (!this.problem) return null;
    const { kind, message: sentence } = this.problem;
    const isAtRisk = kind !== 'checking' && (this.lost?.isAtRisk ?? false);
    const backup = kind === 'damaged' ? this.backups.folder.backups()[0] : null;
    return { kind, sentence, isOpen: true, isAtRisk, backup: backup ?? null };
  }

  private get isHalted(): boolean {
    return this.problem !== null && HALTING.includes(this.problem.kind);
  }

  private report(problem: FileTrouble | null): void {
    if (problem?.message === this.problem?.message) return;
    this.problem = problem;
    if (this.isClosed) return;
    // A view asks many queries, and each would wait its turn for a lock that is known to be held.
    waitForLocks(this.file.campaign.db, problem?.kind !== 'busy');
    this.onChange();
  }

  private ifReadOnly(): FileTrouble | null {
    const sentence = `“${basename(this.path)}” or its folder is read-only, so changes cannot be saved in it.`;
    return this.file.isWritable ? null : new FileTrouble('readOnly', sentence);
  }

  /**
   * Resolves once the file may be written to: a backup holds it as it was opened, or it has been
   * copied and checked, or that has failed and shows as trouble.
   */
  checked(): Promise<void> {
    this.firstCheck ??= new Promise((resolve) => {
      if (this.backups.latest || this.backups.adoptIfOf(this.file.stamp)) resolve();
      this.backUp('opening', resolve)
        .catch(() => {})
        .finally(resolve);
    });
    return this.firstCheck;
  }

  /** No change goes to a file that may be damaged, or that could not be made again if it were lost. */
  async change(request: Request): Promise<Result<unknown>> {
    await this.checked();
    return this.isClosed
      ? resultOfError(new Refusal('That campaign has been closed.'))
      : this.call(request);
  }

  call(request: Request): Result<unknown> {
    this.look();
    const writes = !isIn(queries, request.name);
    const obstacle = writes && (this.isHalted ? this.problem : this.ifReadOnly());
    if (obstacle) {
      this.report(obstacle);
      const sentence = 'That was not saved. The top of the window says why.';
      return { kind: 'failed', sentence, trouble: obstacle.kind };
    }
    const { stamp } = this.file;
    const result = this.campaign.call(request);
    if (writes && result.kind === 'failed' && result.trouble === 'full')
      this.file.noteFailedWrite();
    else if (writes && this.file.noteOwnWrite() && result.kind === 'done') {
      this.backups.note(stamp, request);
      // Noting where the GM is takes no room, so it does not show that there is any.
      const isNoProof = this.problem?.kind === 'full' && request.name === 'campaign.setPosition';
      if (this.problem?.kind !== 'noBackup' && !isNoProof) this.report(null);
    }
    if (result.kind === 'failed' && result.trouble && !this.isHalted) {
      if (result.trouble === 'damaged') this.reportDamage();
      else this.report(new FileTrouble(result.trouble, result.sentence));
    }
    return result;
  }

  private reportDamage(): void {
    this.report(damaged(basename(this.path), 'is damaged, so nothing more will be saved in it'));
    this.rescuing ??= this.backups.rescueChanges().then(() => {
      if (!this.isClosed) this.onChange();
    });
  }

  /** False if nothing has changed since the last. Any failure is also reported as trouble. */
  async backUp(reason: BackupReason, onSafe?: () => void): Promise<boolean> {
    const { backups, file } = this;
    const isOwn = () => {
      this.look();
      return !this.lost && !this.isClosed && this.backups === backups;
    };
    if (!isOwn() || this.isHalted) return false;
    try {
      const own = {
        isOwn,
        get stamp() {
          return file.stamp;
        },
      };
      const isNew = await backups.take(reason, own, onSafe);
      if (this.problem?.kind === 'noBackup') this.report(null);
      return isNew;
    } catch (error) {
      if (!isOwn()) return false;
      const kind = troubleOf(error)?.kind;
      if (!kind && !codeOf(error)) console.error(error);
      const cause = kind === 'full' ? 'There is too little room in' : 'Nothing can be written to';
      const sentence = `The campaign is saved, but no backup was made. ${cause} ${this.tools.backupFolders.root}`;
      if (kind === 'damaged') this.reportDamage();
      else if (!this.problem) this.report(new FileTrouble('noBackup', sentence));
      throw kind === 'damaged' ? error : new FileTrouble('noBackup', sentence);
    }
  }

  /** Notices a file that has been moved, deleted or overwritten, and one that has come back. */
  look(): void {
    if (this.isClosed || this.recovering) return;
    if (!this.lost && this.file.isInPlace && this.file.isIntact) return;
    if (this.lost && !this.lost.hasNews) return;
    this.recovering = this.recover().finally(() => (this.recovering = null));
  }

  /** Resolves once no change is waiting, and whatever `look` found has been dealt with. */
  async settled(): Promise<void> {
    await this.firstCheck;
    this.look();
    await Promise.all([this.recovering, this.rescuing]);
  }

  private async recover(): Promise<void> {
    if (!this.lost) {
      this.lost = new LostFile({ file: this.file, backups: this.backups }, this.tools.copy);
      const sentence = `Another program has changed “${basename(this.path)}”. Checking…`;
      this.report(new FileTrouble('checking', sentence));
    }
    const { lost } = this;
    await lost.rescue();
    try {
      const twin = await lost.findTwin();
      if (twin) return await this.moveTo(twin);
    } catch {
      // What is there is not a sound campaign, or not free to be opened.
    }
    this.report(lost.trouble);
  }

  /** A verified copy of everything that has been shown as done. */
  async saveCopy(to: string): Promise<void> {
    await this.settled();
    await writeWhole(to, async (draft) => {
      const from = this.lost || this.file.isHalfWritten ? null : this.path;
      if (this.lost) await this.lost.writeMine(draft);
      else if (!from) this.file.copyAsItWas(draft);
      await this.tools.copy({ from, to: draft });
    });
  }

  /** Carries on in the file at `path`, which may be the same one opened afresh. */
  async moveTo(path: string): Promise<void> {
    const claim = path === this.path ? this.claim : claimForWindow(path);
    const opened = await openWatched(path, this.tools).catch((error: unknown) => {
      if (claim !== this.claim) claim.release();
      throw error;
    });
    this.letGo();
    if (claim !== this.claim) this.claim.release();
    ({ file: this.file, backups: this.backups } = opened);
    this.claim = claim;
    // It holds just what was rescued, and the sync tool may be back before its first backup is made.
    this.backups.latest = this.lost?.rescued ?? null;
    this.lost = null;
    this.rescuing = null;
    this.firstCheck = null;
    this.problem = this.ifReadOnly();
    this.onChange();
    void this.checked();
  }

  /** For a trouble that the GM may have cured. Throws if it is still there. */
  async retry(): Promise<void> {
    this.lost?.forgetWhatWasSeen();
    await this.settled();
    if (this.lost) return;
    if (this.problem?.kind === 'noBackup') await this.backUp('play');
    else if (this.problem?.kind === 'full' || this.problem?.kind === 'busy') this.tryWriting();
    else await this.moveTo(this.path);
  }

  private tryWriting(): void {
    try {
      tryWriting(this.file.campaign.db);
    } catch (error) {
      const kind = troubleOf(error)?.kind;
      if (kind === 'busy') throw new FileTrouble(kind, 'The file is still in use.');
      if (kind !== 'full') throw error;
      this.file.noteFailedWrite();
      throw new FileTrouble(kind, 'There is still no room on the disk.');
    }
    this.file.noteOwnWrite();
    this.report(null);
  }

  dismiss(): void {
    if (!this.isHalted) this.report(null);
  }

  private letGo(): void {
    this.lost?.reader?.close();
    this.file.close();
  }

  /** Await `settled` first, or a file that has just been deleted may not be rescued. */
  close(): void {
    this.isClosed = true;
    this.letGo();
    this.claim.release();
  }

  /** Closes at once, and resolves when the file's closing backup has been made or given up. */
  async closeAndBackUp(): Promise<void> {
    const { backups, file, isHalted } = this;
    this.close();
    if (isHalted) return void (await this.rescuing);
    try {
      await backups.take('closing', { stamp: file.stamp, isOwn: () => false });
    } catch {
      // The file may have been damaged or replaced, and nobody is left to be told.
      await backups.rescueChanges();
    }
  }
}
