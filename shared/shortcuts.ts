// Every key, grouped by where it works, for the help sheet and the manual.
import { type ActionId, actionOf, actionsIn, type Section } from './actions';
import type { Position } from './contract/campaign';
import { type Keymap, keysOf } from './keymap';

/** A key that is no action's, and so cannot be changed. */
interface FixedKey {
  label: string;
  shown: string;
  /** The keys that an action in the same view must leave to it. */
  takes?: RegExp;
}

export interface Group {
  title: string;
  /** The view in which these keys work, if there is only one. */
  view?: Position['view'];
  /** The part of that view in which they work, as a path: `holding/` includes `holding/drawing`. */
  part?: string;
  actions: ActionId[];
  fixed?: FixedKey[];
}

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
  'tool.point',
];
const TRAVELLING = within('Region').filter((id) => id.startsWith('travel.'));
const DRAWING = within('Map').filter((id) => id.startsWith('tool.') && !EXPLORING.includes(id));
const IN_ANY_MODE = within('Holding', 'Map').filter(
  (id) => !EXPLORING.includes(id) && !DRAWING.includes(id),
);

export const SHORTCUTS: Group[] = [
  { title: 'Anywhere', actions: within('Go', 'Edit', 'Table', 'Players', 'File', 'Help') },
  { title: 'The party', view: 'party', actions: within('Party') },
  {
    title: 'In a fight',
    view: 'combat',
    actions: within('Fight'),
    fixed: [{ label: 'The attack’s real die', shown: '1 to 6', takes: /^\d$/ }],
  },
  {
    title: 'When asked for real dice',
    actions: [],
    fixed: [
      { label: 'Each die’s face', shown: '1 to 6' },
      { label: 'Take back the last die', shown: 'Backspace' },
      { label: 'Type the total instead', shown: 'T' },
      { label: 'Let the app roll this one', shown: 'Enter' },
      { label: 'Let the app roll all the rest', shown: 'A' },
      { label: 'Abandon the step', shown: 'Escape' },
    ],
  },
  {
    title: 'In a Holding',
    view: 'holdings',
    part: 'holding/',
    actions: IN_ANY_MODE,
    fixed: [
      { label: 'Pan', shown: '← ↑ ↓ →', takes: /^Arrow/ },
      { label: 'Cancel a drag', shown: 'Escape' },
    ],
  },
  { title: 'Exploring', view: 'holdings', part: 'holding/exploring', actions: EXPLORING },
  { title: 'Drawing', view: 'holdings', part: 'holding/drawing', actions: DRAWING },
  {
    title: 'In the region',
    view: 'holdings',
    part: 'region/',
    actions: within('Region').filter((id) => !TRAVELLING.includes(id)),
  },
  { title: 'On the road', view: 'holdings', part: 'region/travel', actions: TRAVELLING },
  { title: 'In a town', view: 'holdings', part: 'town/', actions: within('Town') },
  { title: 'In a guest system', view: 'lab', actions: within('Lab') },
];

export const labelOf = (id: ActionId): string => actionOf(id).label.replace('…', '');

/** Each key that works there, beside what it does. */
export const rowsOf = ({ actions, fixed = [] }: Group, chosen: Keymap) => [
  ...fixed.map(({ label, shown }) => ({ label, key: shown })),
  ...actions.flatMap((id) =>
    keysOf(chosen, id)
      .slice(0, 1)
      .map((key) => ({ label: labelOf(id), key })),
  ),
];
