import { existsSync, rmSync, statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { Campaign } from '#campaign/campaign';
import { restoreCampaign } from '#campaign/exports/restore';
import { copyAndVerify } from '#campaign/safety/copying';
import { backUpAndUpgrade, isOlder, upgradeFile } from '#campaign/safety/upgrading';
import { openCampaign } from '#campaign/safety/watched-file';
import { exportedName } from '#formats/campaign-export';
import { Undecided } from '#formats/found';
import { readSources } from '#formats/sources';
import { UnsureLetters } from '#formats/syntax/letters';
import { checkFile } from '#records/soundness';
import type { Findings, Imported, ImportItem, Made } from '#shared/contract/imports';
import type { Output } from '#shared/contract/index';
import type { Result } from '#shared/contract/messages';
import { CODE_PAGES, KIND_NAMES, READ_AS } from '#shared/import-choices';
import { describeFacts } from '#shared/imports';
import { refuse } from '#shared/refusal';
import { BackupFolders } from '#store/backups/folders';
import { claim } from '#store/claim';
import type { Answer } from './answer';
import { backupFolder } from './paths';

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** The dispatcher takes any call, so only the contract knows what this one returns. */
function send(campaign: Campaign, items: ImportItem[]): Result<Output<'import.commit'>>;
function send(campaign: Campaign, items: ImportItem[]): Result<unknown> {
  return campaign.call({ name: 'import.commit', input: { items } });
}

async function makeReady(path: string): Promise<void> {
  if (!isOlder(path)) return void (await checkFile(path));
  const backupFolders = new BackupFolders(backupFolder());
  await backUpAndUpgrade(resolve(path), {
    backupFolders,
    copy: copyAndVerify,
    upgrade: upgradeFile,
  });
}

async function commit(path: string, items: ImportItem[]): Promise<Made> {
  const isNew = !existsSync(path);
  if (!isNew) await makeReady(path);
  const name = parse(path).name.trim().slice(0, 80) || 'Campaign';
  const campaign = isNew ? Campaign.create(path, name) : openCampaign(path);
  const result = send(campaign, items);
  campaign.close();
  if (result.kind === 'done') return result.value;
  if (isNew) rmSync(path);
  return refuse(
    'sentence' in result ? result.sentence : 'That needs dice, which only the window can ask for.',
  );
}

function report(imported: Imported[], warnings: string[]): Answer {
  const lines = [
    ...imported.map((facts) => `Imported ${facts.name} (${describeFacts(facts)})`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  // A file's text must not be able to steer the terminal.
  const text = lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
  return { json: { imported, warnings }, text };
}

async function read(path: string, kind?: string, page?: string): Promise<Findings> {
  const as = READ_AS.find((known) => known === kind?.toLowerCase().replace(/s$/, '')) ?? null;
  if (kind !== undefined && !as) refuse(`After --as, give one of these: ${READ_AS.join(', ')}.`);
  const encoding = CODE_PAGES.find((known) => known === page?.toLowerCase());
  if (page !== undefined && !encoding)
    refuse(`After --encoding, give one of these: ${CODE_PAGES.join(', ')}.`);
  try {
    return await readSources([{ path }], undefined, { as, columns: [], encoding });
  } catch (error) {
    if (error instanceof UnsureLetters) {
      const ways = error.spellings.map((one) => `--encoding ${one.encoding} for “${one.sample}”`);
      refuse(`${error.message} Save it as UTF-8, or add ${ways.join(', or ')}.`);
    }
    if (!(error instanceof Undecided) || error.kinds.length === 0) throw error;
    const ways = error.kinds.map(
      (kind) => `--as ${kind} to read it as ${KIND_NAMES[kind].toLowerCase()}`,
    );
    return refuse(`${error.message} Add ${ways.join(', or ')}.`);
  }
}

export async function importFile(
  [campaign, path, extra]: string[],
  as?: string,
  encoding?: string,
): Promise<Answer> {
  if (!campaign || !path || extra !== undefined)
    refuse('Give the path of a campaign, and then of one file to import into it.');
  if (isFolder(campaign)) refuse(`${campaign} is a folder. Give the campaign’s file.`);
  if (!isFolder(dirname(campaign)))
    refuse(`There is no folder ${dirname(campaign)} to keep the campaign in.`);

  if (exportedName(path) !== undefined) {
    const { name, warnings } = await restoreCampaign(path, campaign);
    return report([{ kind: 'campaign', name }], warnings);
  }
  const { items, warnings } = await read(path, as, encoding);
  const held = claim(campaign, 'Import the file there, or close the campaign and try again.');
  try {
    const { made, warnings: more } = await commit(campaign, items);
    return report(
      made.map(({ facts }) => facts),
      [...warnings, ...more],
    );
  } finally {
    held.release();
  }
}
