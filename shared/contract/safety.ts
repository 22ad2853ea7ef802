import { z } from 'zod';
import { nothing, query, returns } from './define';

export type TroubleKind =
  | 'gone'
  | 'replaced'
  | 'damaged'
  | 'foreign'
  | 'newer'
  | 'full'
  | 'readOnly'
  | 'busy'
  | 'unreachable'
  /** The file is being upgraded, or has changed under the app, which does not yet know how. */
  | 'checking'
  /** The campaign is saving, but its backups are not. */
  | 'noBackup';

export const backupReason = z.enum([
  'opening',
  'play',
  'closing',
  'asked',
  'restore',
  'migration',
  'rescue',
]);
export type BackupReason = z.infer<typeof backupReason>;

/** Enough of a campaign to tell one backup from the next. */
export const contents = z.object({
  name: z.string(),
  formatVersion: z.int(),
  night: z.int(),
  characters: z.int(),
  holdings: z.int(),
  fights: z.int(),
  notes: z.int(),
  lastStep: z.string().nullable(),
  bytes: z.int(),
});
export type Contents = z.infer<typeof contents>;

export interface Backup {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  /** Null if the record kept beside the backup has been lost. */
  about: { reason: BackupReason; contents: Contents } | null;
}

export interface BackedUpCampaign {
  name: string;
  /** Where its file was last seen. */
  path: string;
  isOpen: boolean;
  /** Newest first. */
  backups: Backup[];
}

export interface Trouble {
  kind: TroubleKind;
  sentence: string;
  /** False for a file that could not be opened. */
  isOpen: boolean;
  /** The last good one. */
  backup: Backup | null;
  /** Some of what is on the screen is in no file at all. */
  isAtRisk: boolean;
}

/** What mending did. Each list has a line for each kind of thing. */
export interface Mending {
  /** Taken from the backup, as they then were. */
  recovered: string[];
  lost: string[];
  /** When that backup was made, if there was one. */
  backupAt: number | null;
  /** How many steps can still be undone, or null if all can. */
  undoSteps: number | null;
}

/** Typed text, with the call that failed to save it. */
export const heldText = z.object({
  field: z.string(),
  text: z.string(),
  request: z.object({ name: z.string(), input: z.unknown() }),
});
export type HeldText = z.infer<typeof heldText>;

const done = returns<void>();
/** The name of the file that was made, or null if none was chosen. */
const fileName = returns<string | null>();

export const safetyCalls = {
  /** The campaign is on the screen, so its first backup will not slow the launch. */
  'backups.begin': query(() => nothing, done),
  'backups.list': query(() => nothing, returns<BackedUpCampaign[]>()),
  /** False if the newest backup already holds everything. */
  'backups.make': query(() => nothing, returns<boolean>()),
  'backups.restore': query(() => z.object({ id: z.string() }), fileName),
  'backups.showFolder': query(() => nothing, done),
  /** With `carryOn`, the copy becomes the open campaign. */
  'file.saveCopy': query(() => z.object({ carryOn: z.boolean() }), fileName),
  /** Writes the open campaign afresh where its file was, or beside what has taken its place. */
  'file.keepMine': query(() => nothing, fileName),
  'file.openTheirs': query(() => nothing, done),
  'file.mend': query(() => nothing, returns<Mending & { name: string }>()),
  'file.retry': query(() => nothing, done),
  'file.dismiss': query(() => nothing, done),
  /** Replaces what is held for the campaign that was `opened`. False if it could not be written. */
  'typing.hold': query(
    () => z.object({ opened: z.int(), texts: z.array(heldText) }),
    returns<boolean>(),
  ),
  'typing.held': query(() => nothing, returns<HeldText[]>()),
  'typing.save': query(() => heldText.shape.request, done),
};
