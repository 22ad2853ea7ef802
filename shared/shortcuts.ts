// Every key, grouped by where it works, for the help sheet and the manual.
import { type ActionId, actionOf, actionsIn, type Section } from './actions';
import type { Position } from './contract/campaign';
import { type Keymap, keysOf } from './keymap';

/** A digit, an arrow, Enter or Escape, which is no action's and so cannot be changed. */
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
  /** No other keys work while it is open. */
  isDialog?: boolean;
  /** They work in the midst of typing. */
  isTyping?: boolean;
  actions: ActionId[];
  /** Actions that are listed elsewhere, and work here too. */
  borrows?: ActionId[];
  fixed?: FixedKey[];
}

const within = (...sections: Section[]) => sections.flatMap(actionsIn);

/** In a Holding and on the road alike. */
const AS_A_PARTY: ActionId[] = [
  'explore.go',
  'meeting.roll',
  'room.fight',
  'meeting.talk',
  'meeting.withdraw',
  'explore.nextCard',
  'explore.previousCard',
  'explore.rank',
  'explore.task',
  'explore.everyoneRolls',
];
const EXPLORING: ActionId[] = [
  ...AS_A_PARTY,
  'explore.turn',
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
/** They are offered in every view, whichever menu they are in. */
const BEGINNINGS: ActionId[] = [
  ...within('Party').filter((id) => id !== 'character.roll' && id !== 'level.go'),
  'holding.new',
  'holding.generate',
  'world.new',
  'fight.new',
  'recurring.new',
];
const ofTheView = (...sections: Section[]) =>
  within(...sections).filter((id) => !BEGINNINGS.includes(id));

const TRAVELLING = within('Region').filter((id) => id.startsWith('travel.'));
const PAINTING: ActionId[] = [
  'region.terrain',
  'region.fill',
  'region.river',
  'region.road',
  'region.apply',
];
const DRAWING = within('Map').filter(
  (id) => id.startsWith('tool.') && id !== 'tool.select' && !EXPLORING.includes(id),
);
const FORECAST: ActionId[] = ['forecast.details', 'forecast.toggle'];
const ON_A_MAP: FixedKey[] = [
  { label: 'Pan', shown: '← ↑ ↓ →', takes: /^Arrow/ },
  { label: 'Cancel a drag', shown: 'Escape' },
];

export const SHORTCUTS: Group[] = [
  {
    title: 'Anywhere',
    actions: [
      ...within('Go', 'Edit', 'Table'),
      ...BEGINNINGS,
      ...within('Players', 'File', 'Help'),
    ],
  },
  {
    title: 'The party',
    view: 'party',
    actions: ofTheView('Party').filter((id) => id !== 'level.go'),
  },
  { title: 'Advancement', view: 'advancement', actions: ['level.go'] },
  {
    title: 'In a fight',
    view: 'combat',
    actions: ofTheView('Fight'),
    fixed: [{ label: 'The attack’s real die', shown: '1 to 6', takes: /^\d$/ }],
  },
  {
    title: 'When asked for real dice',
    isDialog: true,
    actions: within('Asked'),
    borrows: ['undo'],
    fixed: [
      { label: 'Each die’s face', shown: '1 to 6', takes: /^\d$/ },
      { label: 'Let the app roll this one', shown: 'Enter' },
      { label: 'Abandon the step', shown: 'Escape' },
    ],
  },
  {
    title: 'In a Holding',
    view: 'holdings',
    part: 'holding/',
    actions: ofTheView('Holding', 'Map').filter(
      (id) => !EXPLORING.includes(id) && !DRAWING.includes(id),
    ),
    borrows: FORECAST,
    fixed: ON_A_MAP,
  },
  {
    title: 'Exploring',
    view: 'holdings',
    part: 'holding/exploring',
    actions: EXPLORING,
    borrows: ['character.roll'],
  },
  { title: 'Drawing', view: 'holdings', part: 'holding/drawing', actions: DRAWING },
  {
    title: 'In the region',
    view: 'holdings',
    part: 'region/',
    actions: ofTheView('Region').filter((id) => !TRAVELLING.includes(id) && !PAINTING.includes(id)),
    borrows: ['map.fit', 'map.zoomIn', 'map.zoomOut', 'print.gm'],
    fixed: ON_A_MAP,
  },
  {
    title: 'On the road',
    view: 'holdings',
    part: 'region/travel',
    actions: TRAVELLING,
    borrows: [...AS_A_PARTY, ...FORECAST, 'character.roll'],
  },
  {
    title: 'Drawing the region',
    view: 'holdings',
    part: 'region/drawing',
    actions: PAINTING,
    borrows: ['tool.select', 'tool.erase', 'tool.reveal', 'tool.hide', 'tool.align'],
  },
  { title: 'In a town', view: 'holdings', part: 'town/', actions: ofTheView('Town') },
  { title: 'In a guest system', view: 'lab', actions: within('Lab') },
  { title: 'While writing', isTyping: true, actions: within('Writing') },
  { title: 'When passing time', isDialog: true, actions: within('Time') },
  {
    title: 'When splitting the party',
    isDialog: true,
    actions: within('Splitting'),
    fixed: [{ label: 'Tick one of the party', shown: '1 to 9', takes: /^\d$/ }],
  },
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
