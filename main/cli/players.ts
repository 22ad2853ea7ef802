import { readForPlayers } from '#campaign/exports/players-page';
import { pageHtml } from '#features/players/page/document';
import { pageJson } from '#features/players/page/json';
import type { Answer } from './answer';
import { oneCampaign } from './paths';

export async function players(words: string[]): Promise<Answer> {
  const content = await readForPlayers(oneCampaign(words));
  // Only the one that is asked for is made.
  return {
    get json() {
      return pageJson(content);
    },
    get text() {
      // The page is on its way to a file, where the GM might not see them.
      for (const warning of content.warnings) console.warn(warning.replace(/\p{Cc}/gu, ' '));
      return pageHtml(content);
    },
  };
}
