// Every action once, for the native menu, the palette, the keyboard and the shortcut sheet.
// Whichever view can carry one out binds it while it is on screen.

export interface ActionRecord {
  label: string;
  /** In tinykeys notation: `$mod` is Ctrl, or ⌘ on a Mac. The first is the one shown. */
  keys?: readonly string[];
  /** Other games' words for it, by which the palette also finds it. */
  also?: string;
}

const SECTIONS = {
  File: {
    'campaign.new': { label: 'New campaign…', keys: ['$mod+Shift+N'] },
    'campaign.open': { label: 'Open campaign…', keys: ['$mod+O'] },
    'campaign.details': { label: 'Campaign name, first day and game night…' },
    'campaign.copy': { label: 'Save a copy…' },
    backups: { label: 'Backups and restoring…' },
    'campaign.import': { label: 'Import a file…', keys: ['$mod+I'] },
    'campaign.paste': { label: 'Import pasted text…' },
    'notes.import': { label: 'Import notes for the journal…', also: 'markdown obsidian' },
    'export.campaign': { label: 'Export the whole campaign as JSON…' },
    'export.vault': { label: 'Export as Markdown, for Obsidian…' },
    'export.roster': { label: 'Export the roster as CSV…' },
    'export.ledger': { label: 'Export the ledger as CSV…' },
    'export.sheets': { label: 'Export character sheets as PDF…' },
    'export.library': {
      label: 'Export the library for another campaign…',
      also: 'csv spreadsheet monsters spells items',
    },
    'library.renew': {
      label: 'Update old monsters, spells and items…',
      also: 'upgrade library starters abilities reminders new versions',
    },
    'campaign.close': { label: 'Close campaign' },
  },
  Edit: {
    undo: { label: 'Undo', keys: ['$mod+Z'] },
    redo: { label: 'Redo', keys: ['$mod+Shift+Z', '$mod+Y'] },
    reroll: { label: 'Reroll the last roll' },
  },
  Go: {
    palette: { label: 'Find or do…', keys: ['$mod+K'] },
    'go.party': { label: 'Party', keys: ['$mod+1'] },
    'go.advancement': { label: 'Advancement', keys: ['$mod+2'] },
    'go.holdings': { label: 'Holdings', keys: ['$mod+3'] },
    'go.combat': { label: 'Combat', keys: ['$mod+4'] },
    'go.journal': { label: 'Journal', keys: ['$mod+5'] },
    'go.treasury': {
      label: 'Treasury',
      also: 'gold money thalers ledger pay buy sell',
      keys: ['$mod+6'],
    },
    'go.library': {
      label: 'Library',
      also: 'bestiary monsters spells items tables',
      keys: ['$mod+7'],
    },
    'go.lab': { label: 'Rules lab', keys: ['$mod+8'] },
    'go.rules': { label: 'House rules', keys: ['$mod+9'] },
    theme: { label: 'Dark or light theme' },
  },
  Party: {
    'character.new': { label: 'New character…', keys: ['$mod+N'] },
    'character.random': { label: 'Random character' },
    'character.hireling': { label: 'Random hireling' },
    'character.enter': { label: 'Type in an existing character…' },
    'character.roll': { label: 'Roll a task or save for the open sheet or card…', keys: ['R'] },
    'plunder.bring': { label: 'Bring a Trove to safety…', also: 'loot treasure split xp' },
  },
  Table: {
    'dice.focus': { label: 'Roll dice', keys: ['$mod+D', '/'] },
    'dice.app': { label: 'The app rolls all dice' },
    'dice.players': { label: 'Players roll their own dice' },
    'dice.everyone': { label: 'Everyone rolls real dice' },
    'creatures.affect': { label: 'Damage, heal or save…', also: 'area harm effect', keys: ['D'] },
    'creatures.condition': { label: 'Give or lift a condition…', also: 'status', keys: ['K'] },
    'power.use': {
      label: 'Cast a spell, or use an item…',
      also: 'potion drink wand scroll technique ability identify',
      keys: ['Shift+C'],
    },
    'clock.open': { label: 'Pass time…', also: 'clock hours short rest wait', keys: ['$mod+T'] },
    'clock.days': { label: 'Pass days of travel or downtime…' },
    'calendar.open': { label: 'Calendar and reminders…' },
    'go.prep': { label: 'What is open: prepare a game night', also: 'session todo' },
    'reminder.new': { label: 'New reminder…' },
    'clock.rest': { label: 'Rest for the night', also: 'long sleep camp' },
    'scene.new': { label: 'Start a new scene' },
    'night.next': { label: 'Start a game night…', also: 'session attendance begin' },
    'night.end': { label: 'End the game night', also: 'session finish' },
    'night.last': { label: 'Recap of the last game night', also: 'session previous summary' },
    'note.new': { label: 'New note', also: 'npc person faction plot quest', keys: ['$mod+J'] },
    'table.roll': { label: 'Roll on a table…', keys: ['$mod+R'] },
  },
  Holding: {
    'holding.new': { label: 'New Holding…' },
    'room.fight': { label: 'Start a fight in this room', keys: ['F'] },
    'meeting.roll': {
      label: 'Meet those who are here',
      also: 'encounter surprise distance reaction',
      keys: ['I'],
    },
    'meeting.talk': { label: 'Talk with them', also: 'parley reaction', keys: ['A'] },
    'meeting.withdraw': { label: 'Withdraw from them', also: 'flee run', keys: ['W'] },
    'holding.restock': { label: 'Restock this Holding', also: 'repopulate' },
    'holding.generate': { label: 'Generate a Holding for the party' },
    'holding.move': { label: 'Move to a place…' },
    'holding.draw': { label: 'Draw', keys: ['1'] },
    'holding.stock': { label: 'Stock', keys: ['2'] },
    'holding.explore': { label: 'Explore', keys: ['3'] },
    'holding.forecast': { label: 'Forecast of this Holding…' },
    'room.next': { label: 'Next room', keys: [']', 'PageDown'] },
    'room.previous': { label: 'Previous room', keys: ['[', 'PageUp'] },
    'explore.go': { label: 'Take the gold button’s step in Explore', keys: ['Enter'] },
    'explore.nextCard': { label: 'Choose who tries: the next', keys: ['.'] },
    'explore.previousCard': { label: 'Choose who tries: the previous', keys: [','] },
    'explore.task': { label: 'One of the party rolls a task or save…', keys: ['T'] },
    'explore.everyoneRolls': { label: 'Everyone rolls…', also: 'save task party', keys: ['E'] },
    'explore.rank': {
      label: 'Change the selected card’s rank',
      also: 'front rear marching order',
      keys: ['Z'],
    },
    'explore.turn': { label: 'An exploration turn passes', keys: ['N'] },
    'groups.split': { label: 'Split the party…', also: 'group scout divide', keys: ['Shift+G'] },
    'groups.next': { label: 'Take the next group in hand', keys: ['G'] },
    'loot.take': { label: 'Take the loot', keys: ['Shift+T'] },
    'explore.search': { label: 'Search the room', also: 'secret hidden find', keys: ['S'] },
    'door.listen': { label: 'Listen at the door', keys: ['L'] },
    'door.pick': { label: 'Pick the lock' },
    'door.force': { label: 'Force the door', keys: ['Shift+O'] },
    'door.unlock': { label: 'Use a key', keys: ['U'] },
    'door.open': { label: 'Just open the door', keys: ['O'] },
    'trap.spring': { label: 'Spring the trap', keys: ['X'] },
    'trap.pass': { label: 'Let the party pass the trap', also: 'waive', keys: ['Shift+X'] },
    'explore.torch': { label: 'Light a torch' },
    'print.gm': { label: 'Print: the GM’s map and key, as a PDF…', keys: ['$mod+P'] },
  },
  Map: {
    'tool.select': { label: 'Select, move and resize', keys: ['V'] },
    'tool.room': { label: 'Room', keys: ['R'] },
    'tool.round': { label: 'Round room', keys: ['O'] },
    'tool.area': { label: 'Room of any shape', keys: ['A'] },
    'tool.corridor': { label: 'Corridor', keys: ['C'] },
    'tool.cave': { label: 'Cave brush', keys: ['K'] },
    'tool.water': { label: 'Water brush', keys: ['W'] },
    'tool.wall': { label: 'Wall', keys: ['L'] },
    'tool.door': { label: 'Door; again for the next kind', keys: ['D'] },
    'tool.stairs': { label: 'Stairs', keys: ['S'] },
    'tool.pillar': { label: 'Pillar', keys: ['I'] },
    'tool.trap': { label: 'Trap', keys: ['X'] },
    'tool.label': { label: 'Label', keys: ['T'] },
    'tool.threshold': { label: 'Threshold', keys: ['H'] },
    'tool.erase': { label: 'Erase', keys: ['E'] },
    'tool.align': { label: 'Align the grid to the picture', keys: ['G'] },
    'tool.reveal': { label: 'Reveal', keys: ['R'] },
    'tool.hide': { label: 'Hide', keys: ['H'] },
    'tool.party': { label: 'Move the party', keys: ['P'] },
    'tool.ruler': { label: 'Measure', keys: ['M'] },
    'map.delete': { label: 'Delete what is selected', keys: ['Delete', 'Backspace'] },
    'map.zoomIn': { label: 'Zoom in', keys: ['+', '='] },
    'map.zoomOut': { label: 'Zoom out', keys: ['-'] },
    'map.fit': { label: 'Fit the map in view', keys: ['0'] },
  },
  Players: {
    'screen.controls': { label: 'Players’ screen…', keys: ['$mod+Shift+P'] },
    'screen.blank': { label: 'Blank the players’ screen, or bring it back', keys: ['B'] },
    'screen.fullScreen': { label: 'Players’ screen: full screen' },
    'screen.close': { label: 'Close the players’ screen' },
  },
  Lab: {
    'guest.round': { label: 'Play a round', keys: ['Enter'] },
    'guest.takeBack': { label: 'Take back a round', keys: ['Backspace'] },
  },
  Fight: {
    'forecast.toggle': { label: 'Show or hide forecasts' },
    'forecast.details': { label: 'Forecast in full…', keys: ['Shift+F'] },
    'fight.new': { label: 'Prepare a new fight' },
    'fight.go': { label: 'Take the gold button’s step', keys: ['Enter'] },
    'fight.group': { label: 'Resolve the whole group', keys: ['A'] },
    'fight.single': { label: 'Roll for one of the group', keys: ['R'] },
    'fight.outcome': { label: 'Enter the outcome…', keys: ['H'] },
    'fight.miss': { label: 'Enter a miss', keys: ['X'] },
    'fight.pass': { label: 'Pass this turn', keys: ['P'] },
    'fight.nextPhase': { label: 'Next phase', keys: ['N'] },
    'fight.target': { label: 'Choose the target…', keys: ['T'] },
    'fight.nextTarget': { label: 'Next target', keys: ['ArrowRight'] },
    'fight.previousTarget': { label: 'Previous target', keys: ['ArrowLeft'] },
    'fight.other': { label: 'Other action…', keys: ['O'] },
    'fight.attack': { label: 'Attack in Melee', keys: ['M'] },
    'fight.shoot': { label: 'Shoot in Missile', keys: ['S'] },
    'fight.move': { label: 'Move in Manoeuvre', keys: ['V'] },
    'fight.cast': { label: 'Cast in Magic', keys: ['C'] },
    'fight.harder': { label: '−1 to this attack', keys: ['-'] },
    'fight.easier': { label: '+1 to this attack', keys: ['+', '='] },
    'fight.down': { label: 'Pick the next combatant', keys: ['ArrowDown'] },
    'fight.up': { label: 'Pick the previous combatant', keys: ['ArrowUp'] },
    'fight.unfocus': { label: 'Back to whoever is due', keys: ['Escape'] },
    'fight.earlier': { label: 'Act earlier in the phase', keys: ['Shift+ArrowUp'] },
    'fight.later': { label: 'Act later in the phase', keys: ['Shift+ArrowDown'] },
    'fight.details': { label: 'Hits, range, cover and more…', keys: ['I'] },
    'fight.add': { label: 'Add foes or allies…', keys: ['F'] },
    'fight.surprise': { label: 'Grant a surprise round…', keys: ['Shift+S'] },
    'fight.morale': { label: 'Call for a Morale save…', keys: ['Shift+M'] },
    'fight.surrender': { label: 'A side surrenders…' },
    'fight.withdraw': { label: 'Withdraw…', keys: ['W'] },
    'fight.rules': { label: 'Rules of this fight…' },
    'fight.end': { label: 'End fight', keys: ['Shift+E'] },
  },
  Help: {
    manual: { label: 'Manual', also: 'help guide', keys: ['Shift+F1'] },
    shortcuts: { label: 'Keyboard shortcuts', keys: ['F1', '?'] },
  },
} satisfies Record<string, Record<string, ActionRecord>>;

export type Section = keyof typeof SECTIONS;
export type ActionId = { [Each in Section]: keyof (typeof SECTIONS)[Each] }[Section];

const ACTIONS: Record<ActionId, ActionRecord> = Object.assign({}, ...Object.values(SECTIONS));

export const isActionId = (id: string): id is ActionId => Object.hasOwn(ACTIONS, id);

export const ACTION_IDS = Object.keys(ACTIONS).filter(isActionId);

export const actionOf = (id: ActionId): ActionRecord => ACTIONS[id];

export const actionsIn = (section: Section): ActionId[] =>
  Object.keys(SECTIONS[section]).filter(isActionId);
