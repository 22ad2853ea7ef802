import type { Input } from '#shared/contract/index';

/** The sample campaign's journal. Its links are by name, and bind as they are written. */
export const SAMPLE_NOTES: (Input<'note.create'> & { serves: string[] })[] = [
  {
    title: 'The Toll Baron',
    kind: 'person',
    text: 'Holds the causeway, and taxes whatever crosses it, tide included. Keeps a **list** of those who owe him; [[Pell]] is on it twice.\n\n## Wants\n\n- The bell of [[The Drowned Belfry]], to melt for coin\n- [[The Eel-Wives]] broken before the autumn run',
    serves: ['Unhorse the Toll Baron', 'Be struck off the Baron’s list'],
  },
  {
    title: 'The Eel-Wives',
    kind: 'faction',
    text: 'Forty women with punts, who know every channel around [[Eel Weir Abbey]]. They will ferry anyone who has crossed [[The Toll Baron]].',
    serves: ['Free Eel Weir from its tithe'],
  },
  {
    title: 'The undelivered bell',
    kind: 'plot',
    text: 'The abbey never signed for its bell, so the crew in the [[Bell chamber]] cannot rest. A receipt from [[Sister Ottilie]] would do.',
    serves: ['Ring the drowned bell'],
  },
];

/** One for each Trove that the party has brought home, oldest first. */
export const SAMPLE_NIGHTS = [
  {
    title: 'Under the eel-catcher’s floor',
    text: 'The party followed wet footprints into a cellar and came out richer. [[The Toll Baron]] sent a man for his tenth. %%The man kept it.%%',
  },
  {
    title: 'The hulk',
    text: '[[The Eel-Wives]] poled the party out to the smugglers’ hulk. At low water everybody heard a bell, somewhere under the mud.',
  },
];

/** Something with a history, for the treasury to trace. */
export const SAMPLE_KEEPSAKE = {
  item: 'Toll Baron’s signet',
  source: 'Found in the smugglers’ strongbox',
  reason: 'safer in a nun’s sleeve',
};

export const SAMPLE_REMINDER: Input<'reminder.save'> = {
  text: 'The Toll Baron’s man comes for his tenth',
  day: 39,
  everyDays: 30,
};
