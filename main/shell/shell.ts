import type { BrowserWindow } from 'electron';
import type { JobRunner } from '#campaign/jobs/runner';
import type { AppCallName, Output, Parsed } from '#shared/contract/index';
import type { PlayersWindow } from './players-window';
import type { Workspace } from './workspace';

export interface Shell {
  jobs: JobRunner;
  players: PlayersWindow;
  workspace: Workspace;
  window: BrowserWindow;
}

export type ShellHandlers<Names extends AppCallName> = {
  [Name in Names]: (shell: Shell, input: Parsed<Name>) => Output<Name> | Promise<Output<Name>>;
};
