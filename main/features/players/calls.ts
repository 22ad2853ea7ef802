import type { Queries } from '#play/context';
import type { playersQueries as contract, PlayersRecap } from '#shared/contract/players';
import { listOf } from '#shared/words';
import { forPlayers } from './outputs';

function markdownOf({ number, title, when, present, story, events }: PlayersRecap): string {
  const names = present.map(({ name, player }) => (player ? `${name} (${player})` : name));
  const blocks = [
    `# Game night ${number}${title && `: ${title}`}`,
    when,
    names.length > 0 && `Present: ${listOf(names)}`,
    story,
    events.length > 0 && `## What happened\n\n${events.map((event) => `- ${event}`).join('\n')}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export const playersQueries: Queries<keyof typeof contract> = {
  'night.forPlayers': (ctx, { id }) => markdownOf(forPlayers(ctx, 'recap', id)),
  'map.forPlayers': (ctx, asked) => forPlayers(ctx, 'map', asked),
  'region.forPlayers': (ctx) => forPlayers(ctx, 'region', null),
  'sheets.forPlayers': (ctx, { characterIds }) => forPlayers(ctx, 'sheets', characterIds),
};
