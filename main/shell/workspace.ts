import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { Campaign } from '#campaign/campaign';
import type { Watching } from '#campaign/exports/restore';
import { resultOfError } from '#campaign/results';
import { writeWhole } from '#campaign/safety/copies';
import { FileGuard } from '#campaign/safety/file-guard';
import { isOlder } from '#campaign/safety/upgrading';
import { SAMPLE } from '#resources/sample';
import type { AppState } from '#shared/contract/app';
import type { Trouble } from '#shared/contract/safety';
import { refuse } from '#shared/refusal';
import { BackupFolder } from '#store/backups/folder';
import { BackupFolders } from '#store/backups/folders';
import { realPath } from '#store/claim';
import { isWritable, unusedPath } from '#store/file-names';
import { isDamage, troubleOf } from '#store/trouble';
import { copyInBackground, upgradeInBackground } from './background';
import { backupFolder, defaultCampaignFolder } from './folders';
import type { Settings } from './settings';

const MAX_RECENT = 8;
const BETWEEN_LOOKS = 1000;
const BETWEEN_BACKUPS = 10 * 60_000;

/** Which campaign is open, and which were before. */
export class Workspace {
  guard: FileGuard | null = null;
  readonly settings: Settings;
  readonly backupFolders = new BackupFolders(backupFolder());
  private openings = 0;
  private unopened: { path: string; trouble: Trouble } | null = null;
  /** The closing backups that are still being made. */
  private closing: Promise<unknown> = Promise.resolve();
  private readonly onChange: () => void;

  /** `onChange` tells of a change in `state` that no call brought about. */
  constructor(settings: Settings, onChange: () => void) {
    this.settings = settings;
    this.onChange = onChange;
    setInterval(() => this.guard?.look(), BETWEEN_LOOKS);
    // A failure shows as trouble.
    setInterval(() => this.guard?.backUp('play').catch(() => {}), BETWEEN_BACKUPS);
  }

  get campaign(): Campaign | null {
    return this.guard?.campaign ?? null;
  }

  needGuard(): FileGuard {
    return this.guard ?? refuse('No campaign is open.');
  }

  get folder(): string {
    return this.settings.values.folder ?? defaultCampaignFolder();
  }

  get state(): Omit<AppState, 'screenOpen'> {
    const { recent, theme, keys } = this.settings.values;
    return {
      opened: this.guard && this.openings,
      trouble: this.unopened?.trouble ?? this.guard?.trouble ?? null,
      recent,
      theme,
      keys,
      folder: this.folder,
    };
  }

  get troubledPath(): string | undefined {
    return this.unopened?.path ?? this.guard?.path;
  }

  private remember({ path, name }: FileGuard): void {
    const others = this.settings.values.recent.filter((entry) => entry.path !== path);
    this.settings.update({ last: path, recent: [{ path, name }, ...others].slice(0, MAX_RECENT) });
  }

  private turnAway(path: string, error: unknown): void {
    const { kind = 'damaged', message: sentence = resultOfError(error).sentence } =
      troubleOf(error) ?? {};
    const backup = kind === 'busy' ? null : this.backupFolders.lastGood(path);
    this.unopened = { path, trouble: { kind, sentence, backup, isOpen: false, isAtRisk: false } };
    this.onChange();
  }

  private announceUpgrade(path: string): void {
    const sentence = `“${parse(path).base}” is from an earlier Trovekeeper. It is being backed up and brought up to date…`;
    const trouble = { sentence, backup: null, isOpen: false, isAtRisk: false };
    this.unopened = { path, trouble: { ...trouble, kind: 'checking' } };
    this.onChange();
  }

  private async refuseIfAtRisk(): Promise<void> {
    await this.guard?.settled();
    if (this.guard?.trouble?.isAtRisk)
      refuse('The open campaign is in no file. First choose “Carry on in a copy”.');
  }

  /** The open campaign is let go only once the next one is in hand. A failure shows as trouble. */
  async open(path: string): Promise<void> {
    if (dirname(dirname(realPath(path))) === realPath(this.backupFolders.root))
      return void (await this.restoreBackup(path));
    await this.refuseIfAtRisk();
    if (this.unopened?.trouble.kind === 'checking') return;
    this.unopened = null;
    if (this.guard && realPath(path) === realPath(this.guard.path)) return;
    try {
      if (isOlder(path)) this.announceUpgrade(path);
      const tools = {
        backupFolders: this.backupFolders,
        copy: copyInBackground,
        upgrade: upgradeInBackground,
      };
      const next = await FileGuard.open(path, tools, () => this.noticeChange());
      this.unopened = null;
      this.letGo();
      this.guard = next;
      this.openings++;
      this.remember(next);
      this.onChange();
    } catch (error) {
      this.turnAway(path, error);
    }
  }

  /** For when nobody is waiting for an answer. */
  tryOpen(path: string): void {
    this.open(path).catch((error) => this.turnAway(path, error));
  }

  private noticeChange(): void {
    this.unopened = null;
    if (this.guard && this.guard.path !== this.settings.values.last) this.remember(this.guard);
    this.onChange();
  }

  private newPath(name: string): string {
    mkdirSync(this.folder, { recursive: true });
    return unusedPath(this.folder, name, 'trove');
  }

  /** An unused name beside `path`, or with new campaigns if its folder will not do. */
  newPathNear(path: string, mark: string | null): string {
    const { dir, name } = parse(path);
    if (!mark && !existsSync(path) && isWritable(dir)) return path;
    const plain = [...name.replace(/ \((restored|mended|mine)\)( \d+)?$/, '')]
      .slice(0, 48)
      .join('');
    const marked = mark ? `${plain} (${mark})` : name;
    return isWritable(dir) ? unusedPath(dir, marked, 'trove') : this.newPath(marked);
  }

  create(name: string): Promise<void> {
    const path = this.newPath(name);
    Campaign.create(path, name, process.env.TROVEKEEPER_SEED).close();
    return this.open(path);
  }

  /** An export always becomes a new file. Returns a sentence for anything that was left out. */
  async restore(from: string, name: string, watching: Watching): Promise<string[]> {
    const { restoreCampaign } = await import('#campaign/exports/restore');
    const path = this.newPath(name);
    const { warnings } = await restoreCampaign(from, path, watching);
    await this.open(path);
    return warnings;
  }

  /** So does a backup. Returns its path. */
  async restoreBackup(from: string): Promise<string> {
    await this.refuseIfAtRisk();
    const backupFolder = new BackupFolder(dirname(from));
    const original = backupFolder.label?.path ?? join(this.folder, 'Campaign.trove');
    const path = this.newPathNear(original, 'restored');
    try {
      await writeWhole(path, (to) => copyInBackground({ from, to }));
    } catch (error) {
      if (!isDamage(error)) throw error;
      backupFolder.setAside(from);
      if (this.unopened)
        this.unopened.trouble.backup = this.backupFolders.lastGood(this.unopened.path);
      this.onChange();
      refuse('That backup is damaged too, and has been set aside. Try the one before it.');
    }
    // Only now, or it might thin away the one that was chosen. A failure costs nothing here.
    await this.guard?.backUp('restore').catch(() => {});
    await this.open(path);
    return path;
  }

  private get samplePath(): string {
    return join(this.folder, `${SAMPLE.name} (sample).trove`);
  }

  async openSample(): Promise<void> {
    const { createSample } = await import('#campaign/sample/index');
    mkdirSync(this.folder, { recursive: true });
    if (!existsSync(this.samplePath)) createSample(this.samplePath).close();
    await this.open(this.samplePath);
  }

  /** Opens the sample for someone who has never had a campaign open. */
  async greetNewcomer(): Promise<void> {
    if (this.settings.values.recent.length === 0)
      await this.openSample().catch((error) => this.turnAway(this.samplePath, error));
  }

  async retry(): Promise<void> {
    await (this.unopened ? this.open(this.unopened.path) : this.guard?.retry());
  }

  dismiss(): void {
    if (this.unopened) this.unopened = null;
    else this.guard?.dismiss();
  }

  private letGo(): void {
    if (!this.guard) return;
    this.remember(this.guard);
    this.closing = Promise.all([this.closing, this.guard.closeAndBackUp()]);
    this.guard = null;
  }

  /** Closes the file but keeps it as the one to reopen, and waits for the closing backups. */
  async release(): Promise<void> {
    await this.guard?.settled();
    this.letGo();
    await this.closing;
  }

  async close(): Promise<void> {
    await this.refuseIfAtRisk();
    this.letGo();
    this.unopened = null;
    this.settings.update({ last: null });
  }
}
