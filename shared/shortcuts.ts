// Every key, grouped by where it works, for the help sheet and the manual.
import { type ActionId, actionOf, actionsIn, type Section } from './actions';
import type { Position } from './contract/campaign';

type Row = readonly [label: string, key: string];

interface Group {
  title: string;
  /** The view in which these keys work, if there is only one. */
  view?: Position['view'];
  rows: Row[];
}

const rowsOf = (ids: ActionId[]): Row[] =>
  ids.flatMap((id): Row[] => {
    const { label, keys } = actionOf(id);
    return keys?.[0] ? [[label.replace('…', ''), keys[0]]] : [];
  });

const within = (...sections: Section[]) => sections.flatMap(actionsIn);

const EXPLORING: ActionId[] = [
  'explore.go',
  'meeting.roll',
  'room.fight',
  'meeting.talk',
  'meeting.withdraw',
  'explore.turn',
  'explore.nextCard',
  'explore.previousCard',
  'explore.rank',
  'explore.task',
  'explore.everyoneRolls',
  'groups.split',
  'groups.next',
  'loot.take',
  'explore.search',
  'door.listen',
  'door.force',
  'door.unlock',
  'door.open',
  'trap.spring',
  'trap.pass',
  'tool.party',
  'tool.reveal',
  'tool.hide',
  'tool.ruler',
];
const DRAWING = within('Map').filter((id) => id.startsWith('tool.') && !EXPLORING.includes(id));
const IN_ANY_MODE = within('Holding', 'Map').filter(
  (id) => !EXPLORING.includes(id) && !DRAWING.includes(id),
);

export const SHORTCUTS: Group[] = [
  { title: 'Anywhere', rows: rowsOf(within('Go', 'Edit', 'Table', 'Players', 'File', 'Help')) },
  { title: 'The party', view: 'party', rows: rowsOf(within('Party')) },
  {
    title: 'In a fight',
    view: 'combat',
    rows: [['The attack’s real die', '1 to 6'], ...rowsOf(within('Fight'))],
  },
  {
    title: 'When asked for real dice',
    rows: [
      ['Each die’s face', '1 to 6'],
      ['Take back the last die', 'Backspace'],
      ['Type the total instead', 'T'],
      ['Let the app roll this one', 'Enter'],
      ['Let the app roll all the rest', 'A'],
      ['Abandon the step', 'Escape'],
    ],
  },
  {
    title: 'In a Holding',
    view: 'holdings',
    rows: [...rowsOf(IN_ANY_MODE), ['Pan', '← ↑ ↓ →'], ['Cancel a drag', 'Escape']],
  },
  { title: 'Exploring', view: 'holdings', rows: rowsOf(EXPLORING) },
  { title: 'Drawing', view: 'holdings', rows: rowsOf(DRAWING) },
  { title: 'In a town', view: 'holdings', rows: rowsOf(within('Town')) },
  { title: 'In a guest system', view: 'lab', rows: rowsOf(within('Lab')) },
];
