import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { Campaign } from '#campaign/campaign';
import type { Watching } from '#campaign/exports/restore';
import { resultOfError } from '#campaign/results';
import { writeWhole } from '#campaign/safety/copies';
import { Keeper } from '#campaign/safety/keeper';
import { createSample, SAMPLE_NAME } from '#campaign/sample';
import type { AppState } from '#shared/contract/app';
import type { BackupReason, Trouble } from '#shared/contract/safety';
import { refuse } from '#shared/refusal';
import { Shelf } from '#store/backups/shelf';
import { Shelves } from '#store/backups/shelves';
import { realPath } from '#store/claim';
import { isWritable, unusedPath } from '#store/file-names';
import { troubleOf } from '#store/trouble';
import { copyInBackground } from './copier';
import { backupFolder, defaultCampaignFolder } from './folders';
import type { Settings } from './settings';

const MAX_RECENT = 8;
const BETWEEN_LOOKS = 1000;
const BETWEEN_BACKUPS = 10 * 60_000;

/** Which campaign is open, and which were before. */
export class Workspace {
  keeper: Keeper | null = null;
  readonly settings: Settings;
  readonly shelves = new Shelves(backupFolder());
  private openings = 0;
  private unopened: { path: string; trouble: Trouble } | null = null;
  private readonly onChange: () => void;

  /** `onChange` tells of a change in `state` that no call brought about. */
  constructor(settings: Settings, onChange: () => void) {
    this.settings = settings;
    this.onChange = onChange;
    setInterval(() => this.keeper?.look(), BETWEEN_LOOKS);
    setInterval(() => this.backUpQuietly('play'), BETWEEN_BACKUPS);
  }

  get campaign(): Campaign | null {
    return this.keeper?.campaign ?? null;
  }

  needKeeper(): Keeper {
    return this.keeper ?? refuse('No campaign is open.');
  }

  get folder(): string {
    return this.settings.values.folder ?? defaultCampaignFolder();
  }

  get state(): Omit<AppState, 'screenOpen'> {
    const { recent, theme } = this.settings.values;
    return {
      opened: this.keeper && this.openings,
      trouble: this.unopened?.trouble ?? this.keeper?.trouble ?? null,
      recent,
      theme,
      folder: this.folder,
    };
  }

  get troubledPath(): string | undefined {
    return this.unopened?.path ?? this.keeper?.path;
  }

  private remember({ path, name }: Keeper): void {
    const others = this.settings.values.recent.filter((entry) => entry.path !== path);
    this.settings.update({ last: path, recent: [{ path, name }, ...others].slice(0, MAX_RECENT) });
  }

  private turnAway(path: string, error: unknown): void {
    const { kind = 'damaged', message: sentence = resultOfError(error).sentence } =
      troubleOf(error) ?? {};
    const backup = kind === 'busy' ? null : this.shelves.lastGood(path);
    this.unopened = { path, trouble: { kind, sentence, backup, isOpen: false, isAtRisk: false } };
    this.onChange();
  }

  private async refuseIfAtRisk(): Promise<void> {
    await this.keeper?.settled();
    if (this.keeper?.trouble?.isAtRisk)
      refuse('The open campaign is in no file. First choose “Carry on in a copy”.');
  }

  /** The open campaign is let go only once the next one is in hand. A failure shows as trouble. */
  async open(path: string): Promise<void> {
    if (dirname(dirname(realPath(path))) === realPath(this.shelves.root))
      return void (await this.restoreBackup(path));
    await this.refuseIfAtRisk();
    this.unopened = null;
    if (this.keeper && realPath(path) === realPath(this.keeper.path)) return;
    try {
      const storeroom = { shelves: this.shelves, copy: copyInBackground };
      const next = await Keeper.open(path, storeroom, () => this.noticeChange());
      this.letGo();
      this.keeper = next;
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
    if (this.keeper && this.keeper.path !== this.settings.values.last) this.remember(this.keeper);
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

  /** An export always becomes a new file. */
  async restore(from: string, name: string, watching: Watching): Promise<void> {
    const { restoreCampaign } = await import('#campaign/exports/restore');
    const path = this.newPath(name);
    await restoreCampaign(from, path, watching);
    await this.open(path);
  }

  /** So does a backup. Returns its path. */
  async restoreBackup(from: string): Promise<string> {
    await this.refuseIfAtRisk();
    const original = new Shelf(dirname(from)).label?.path ?? join(this.folder, 'Campaign.trove');
    const path = this.newPathNear(original, 'restored');
    await writeWhole(path, (to) => copyInBackground({ from, to }));
    // Only now, or it might thin away the one that was chosen. A failure costs nothing here.
    await this.keeper?.backUp('restore').catch(() => {});
    await this.open(path);
    return path;
  }

  private get samplePath(): string {
    return join(this.folder, `${SAMPLE_NAME} (sample).trove`);
  }

  async openSample(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    if (!existsSync(this.samplePath)) createSample(this.samplePath).close();
    await this.open(this.samplePath);
  }

  /** Opens the sample for someone who has never had a campaign open. */
  greetNewcomer(): void {
    if (this.settings.values.recent.length === 0)
      this.openSample().catch((error) => this.turnAway(this.samplePath, error));
  }

  /** A failure shows as trouble. */
  backUpQuietly(reason: BackupReason): void {
    this.keeper?.backUp(reason).catch(() => {});
  }

  async retry(): Promise<void> {
    await (this.unopened ? this.open(this.unopened.path) : this.keeper?.retry());
  }

  dismiss(): void {
    if (this.unopened) this.unopened = null;
    else this.keeper?.dismiss();
  }

  private letGo(): void {
    if (!this.keeper) return;
    this.remember(this.keeper);
    this.keeper.close();
    this.keeper = null;
  }

  /** Closes the file but keeps it as the one to reopen. */
  async release(): Promise<void> {
    await this.keeper?.settled();
    this.letGo();
  }

  async close(): Promise<void> {
    await this.refuseIfAtRisk();
    this.letGo();
    this.unopened = null;
    this.settings.update({ last: null });
  }
}
