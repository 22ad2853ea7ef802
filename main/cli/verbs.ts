import type { Answer } from './answer';

interface Verb {
  takes: string;
  does: string;
  /** Besides --json, such as `--as`. Their values are given to it in this order, after its words. */
  options?: string[];
  /** On demand, so that no verb waits for another's libraries. */
  load(): Promise<(words: string[], ...values: (string | undefined)[]) => Answer | Promise<Answer>>;
}

export const VERBS: Record<string, Verb> = {
  odds: {
    takes: 'EXPRESSION',
    does: 'The exact chance of each result of a roll',
    load: async () => (await import('./odds')).odds,
  },
  duel: {
    takes: 'FILE',
    does: 'The exact chances of the first of two fighters',
    load: async () => (await import('./duel')).duel,
  },
  import: {
    takes: 'CAMPAIGN FILE',
    does: 'Adds what a file holds, or restores an export',
    options: ['--as', '--encoding'],
    load: async () => (await import('./import')).importFile,
  },
  export: {
    takes: 'CAMPAIGN',
    does: 'The whole campaign as JSON',
    load: async () => (await import('./export')).exportCampaign,
  },
  players: {
    takes: 'CAMPAIGN',
    does: 'A page of what the players know, as HTML',
    load: async () => (await import('./players')).players,
  },
  check: {
    takes: 'CAMPAIGN',
    does: 'Whether the file is sound, without writing to it',
    load: async () => (await import('./check')).check,
  },
};
