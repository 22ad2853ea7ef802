// The GM previews the very bytes that are saved.
import type { pageCalls } from '#shared/contract/exports';
import { openWords } from '#shared/markup';
import { refuse } from '#shared/refusal';
import { pageInBackground } from './background';
import { saveAs } from './printing';
import { preview } from './protocol';
import type { ShellHandlers } from './shell';

let work = new AbortController();

function discard(): void {
  work.abort();
  preview.page = null;
}

export const pageHandlers: ShellHandlers<keyof typeof pageCalls> = {
  async 'page.make'({ workspace }) {
    discard();
    work = new AbortController();
    const { signal } = work;
    const { html, warnings } = await pageInBackground(workspace.needGuard().path, signal);
    if (signal.aborted) refuse('The page was put away before it was finished.');
    preview.page = Buffer.from(html);
    return { bytes: preview.page.length, warnings };
  },

  'page.save'({ window, workspace }) {
    const page = preview.page ?? refuse('There is no page to save. Make it again.');
    const name = `${openWords(workspace.needGuard().name)} players’ page`.trim();
    return saveAs({ window, folder: workspace.folder, name, extension: 'html' }, async () => page);
  },

  'page.discard': discard,
};
