import { z } from 'zod';

import { id, name } from '../domain/fields';
import { type Keymap, keymap } from '../keymap';

import { THEMES } from '../terms';
import { nothing, query, returns } from './define';
import { exportCalls, pageCalls } from './exports';
import { importCalls } from './imports';
import { safetyCalls, type Trouble } from './safety';

const theme = z.enum(THEMES);
type Theme = z.infer<typeof theme>;

export interface AppState {
  /** Changes whenever another campaign is opened; null on the welcome screen. */
  opened: number | null;
  /** What ails the open campaign's file, or one that could not be opened. */
  trouble: Trouble | null;
  recent: { path: string; name: string }[];
  /** Where a new campaign will be kept. */
  folder: string;
  theme: Theme;
  keys: Keymap;
  screenOpen: boolean;
}

const done = returns<void>();

/** Calls that concern the app rather than the open campaign. */
export const appCalls = {
  ...importCalls,
  ...exportCalls,
  ...pageCalls,
  ...safetyCalls,
  'app.state': query(() => nothing, returns<AppState>()),
  'app.create': query(() => z.object({ name }), done),
  'app.chooseFolder': query(() => nothing, done),
  'app.open': query(() => nothing, done),
  'app.openRecent': query(() => z.object({ path: z.string() }), done),
  'app.openSample': query(() => nothing, done),
  'app.close': query(() => nothing, done),
  /** Asks the GM first if there is a `loss` to tell of. */
  'app.quit': query(() => z.object({ loss: z.string().nullable() }), done),
  /** The actions that the window can carry out now, for the menu. */
  'app.offerActions': query(() => z.object({ ids: z.array(z.string()) }), done),
  /** The view that asked for any jobs has gone. */
  'app.dismissJobs': query(() => nothing, done),
  /** `resend` asks for the GM's live copy afresh. */
  'app.playersScreen': query(
    () => z.object({ do: z.enum(['open', 'close', 'fullScreen', 'resend']) }),
    done,
  ),
  'app.ping': query(() => z.object({ holdingId: id, x: z.number(), y: z.number() }), done),
  /** The floor picture, cut by the GM's window to the mask whose JSON this is. */
  'app.supplyPixels': query(
    () => z.object({ mask: z.string(), bytes: z.instanceof(Uint8Array) }),
    done,
  ),
  /** Each returns the name of the file written, or null if none was chosen. */
  'app.savePdf': query(() => z.object({ name: z.string() }), returns<string | null>()),
  'app.savePng': query(
    () => z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
    returns<string | null>(),
  ),
  'app.saveCsv': query(
    () => z.object({ name: z.string(), rows: z.array(z.array(z.union([z.string(), z.number()]))) }),
    returns<string | null>(),
  ),
  'app.copyText': query(() => z.object({ text: z.string() }), done),
  'app.setKeys': query(() => z.object({ keys: keymap }), done),
  'app.sizeText': query(() => z.object({ to: z.enum(['larger', 'smaller', 'usual']) }), done),
  'app.setTheme': query(() => z.object({ theme }), done),
};
