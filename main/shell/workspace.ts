import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '#campaign/campaign';
import type { Watching } from '#campaign/exports/restore';
import { resultOfError } from '#campaign/results';
import { createSample, SAMPLE_NAME } from '#campaign/sample';
import type { AppState } from '#shared/contract/app';
import { unusedPath } from '#store/file-names';
import { defaultCampaignFolder } from './folders';
import type { Settings } from './settings';

const MAX_RECENT = 8;

/** Which campaign is open, and which were before. */
export class Workspace {
  campaign: Campaign | null = null;
  readonly settings: Settings;
  private openings = 0;
  private problem: string | null = null;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  get folder(): string {
    return this.settings.values.folder ?? defaultCampaignFolder();
  }

  get state(): Omit<AppState, 'screenOpen'> {
    const { recent, theme } = this.settings.values;
    return {
      opened: this.campaign && this.openings,
      problem: this.problem,
      recent,
      theme,
      folder: this.folder,
    };
  }

  /** The open campaign is let go only once the next one is in hand. */
  private adopt(path: string, campaign: Campaign): void {
    this.release();
    this.campaign = campaign;
    this.openings++;
    this.problem = null;
    this.remember(path, campaign);
  }

  private remember(path: string, { name }: Campaign): void {
    const others = this.settings.values.recent.filter((entry) => entry.path !== path);
    this.settings.update({ last: path, recent: [{ path, name }, ...others].slice(0, MAX_RECENT) });
  }

  open(path: string): void {
    this.adopt(path, Campaign.open(path));
  }

  /** For start-up, where nobody is waiting for an answer: a failure shows on the welcome screen. */
  tryOpen(path: string): string | null {
    try {
      this.open(path);
      return null;
    } catch (error) {
      this.problem = resultOfError(error).sentence;
      return this.problem;
    }
  }

  create(name: string): void {
    mkdirSync(this.folder, { recursive: true });
    const path = unusedPath(this.folder, name, 'trove');
    this.adopt(path, Campaign.create(path, name, process.env.TROVEKEEPER_SEED));
  }

  /** An export always becomes a new file. */
  async restore(from: string, name: string, watching: Watching): Promise<void> {
    const { restoreCampaign } = await import('#campaign/exports/restore');
    mkdirSync(this.folder, { recursive: true });
    const path = unusedPath(this.folder, name, 'trove');
    await restoreCampaign(from, path, watching);
    this.open(path);
  }

  openSample(): void {
    mkdirSync(this.folder, { recursive: true });
    const path = join(this.folder, `${SAMPLE_NAME} (sample).trove`);
    this.adopt(path, existsSync(path) ? Campaign.open(path) : createSample(path));
  }

  /** Opens the sample for someone who has never had a campaign open. */
  greetNewcomer(): void {
    try {
      if (this.settings.values.recent.length === 0) this.openSample();
    } catch (error) {
      this.problem = resultOfError(error).sentence;
    }
  }

  /** Closes the file but keeps it as the one to reopen. */
  release(): void {
    if (!this.campaign) return;
    this.remember(this.campaign.db.sqlite.name, this.campaign);
    this.campaign.close();
    this.campaign = null;
  }

  close(): void {
    this.release();
    this.settings.update({ last: null });
  }
}
