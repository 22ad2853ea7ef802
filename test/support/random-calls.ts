import seedrandom from 'seedrandom';
import { STARTER_SPELLS } from '#resources/spells';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { FIRST_POSITION, PLAIN_MONSTER } from '#shared/blanks';
import { ACTIONS } from '#shared/domain/fight';
import {
  DICE_MODES,
  GEAR_KINDS,
  RANKS,
  SAVES,
  STATS,
  STATUSES,
  SYSTEMS,
  WAYS,
} from '#shared/terms';
import { calendarInputs } from './random/calendar';
import { effectsInputs } from './random/effects';
import { groupsInputs } from './random/groups';
import { guestsInputs } from './random/guests';
import { importsInputs } from './random/imports';
import { journalInputs } from './random/journal';
import { labInputs } from './random/lab';
import { libraryInputs } from './random/library';
import { meetingsInputs } from './random/meetings';
import { plotsInputs } from './random/plots';
import { regionInputs } from './random/region';
import { searchInputs } from './random/search';
import { suppliesInputs } from './random/supplies';
import { townInputs } from './random/town';
import { travelInputs } from './random/travel';
import { treasuryInputs } from './random/treasury';
import { worldInputs } from './random/world';
import { randomMapInputs } from './random-map-calls';
import { sheet } from './sheet';

const FEATURES = [
  randomMapInputs,
  calendarInputs,
  treasuryInputs,
  regionInputs,
  townInputs,
  effectsInputs,
  groupsInputs,
  suppliesInputs,
  journalInputs,
  plotsInputs,
  searchInputs,
  guestsInputs,
  importsInputs,
  labInputs,
  worldInputs,
  libraryInputs,
  meetingsInputs,
  travelInputs,
];

/** Stands in when the campaign has no row of the kind wanted. */
export const MISSING = 987_654;

const PNG = Uint8Array.from(Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'));
const FOES = [
  '3 skeletons',
  'ash cultist named',
  '2 poachers hidden',
  'brown bear shield',
  'd4 imps',
];

/** For every command and query, a maker of plausible input from what the campaign now holds. */
export function randomInputs({ campaign }, seed) {
  const random = seedrandom(`${seed}`);
  const int = (min, max) => min + Math.floor(random() * (max - min + 1));
  const any = (list) => list[int(0, list.length - 1)];
  const flip = () => random() < 0.5;
  const maybe = (value) => (flip() ? value : null);
  const someOf = (fields) =>
    Object.fromEntries(Object.entries(fields).filter(() => random() < 0.3));
  const row = (from) => any(campaign.db.sqlite.prepare(`SELECT * FROM ${from}`).all()) ?? {};
  const idOf = (from) => row(from).id ?? MISSING;
  const one = (from) => ({ id: idOf(from) });

  const name = () => any(['Ada', 'Bo “the Bold”', 'O’Neill', 'Ünal 🜂', '007']);
  const task = () => any(['Melee', 'Climbing', 'Lockpicking', ...SAVES]);
  const level = () => any([1, 2, 3, 5, 12]);
  const spell = () => any(STARTER_SPELLS);
  const who = (where = 'true') => ({ characterId: idOf(`characters WHERE ${where}`) });
  const part = (table, where = 'true') => {
    const { id = MISSING, characterId = MISSING } = row(`${table} WHERE characterId AND ${where}`);
    return { id, characterId };
  };
  const haul = () => ({
    troveIds: flip() ? [idOf("troves WHERE state <> 'safe'")] : [],
    paper: maybe({ name: name(), level: level(), value: int(0, 999) }),
    characterIds: [idOf('characters'), idOf('characters')],
    split: flip(),
  });
  const attempt = () => ({ ...who(), task: task(), stat: maybe(any(STATS)), other: int(-2, 4) });

  const fightId = idOf('fights WHERE summary IS NULL');
  const fight = { fightId };
  const combatant = () => idOf(`combatants WHERE fightId = ${fightId}`);
  const some = () => ({ fightId, ids: flip() ? [combatant()] : [combatant(), combatant()] });
  const side = () => ({ fightId, sideId: idOf(`sides WHERE fightId = ${fightId}`) });
  const joining = () => ({
    fightId,
    side: any([null, side().sideId, { name: name(), allied: flip() }]),
  });
  const due = () => {
    const turn = campaign.call({ name: 'fight.view', input: fight }).value?.turn;
    return { fightId, id: turn && random() < 0.8 ? turn.actorId : combatant() };
  };
  const rules = () => ({
    system: any(SYSTEMS),
    phaseOrder: any(['standard', 'magic-first', 'missile-first']),
    morale: flip(),
    weaponEffects: flip(),
    shieldSmashing: flip(),
  });
  const none = () => ({});

  const ask = (name) => campaign.call({ name, input: {} }).value;

  const kit = { ask, int, any, flip, maybe, someOf, row, idOf, one, name, none, who, png: PNG };
  const features = FEATURES.map((inputs) => inputs(kit));

  const commands = {
    'campaign.newScene': none,
    'campaign.setPosition': () => ({ ...FIRST_POSITION, view: 'combat', fightId }),
    'dice.roll': () => ({ expression: any(['3d6', 'd6!', '4', '3d']) }),
    'dice.setMode': () => ({ mode: any(DICE_MODES) }),

    'character.rollStats': () => ({ name: name() }),
    'character.begin': () => ({ ...sheet(name()), way: any(WAYS), level: level() }),
    'character.random': () => ({ level: level(), hireling: flip() }),
    'character.enter': () =>
      sheet(name(), {
        ways: { steel: int(0, 3), magic: int(0, 3) },
        gear: 'spear, shield, crossbow',
        spells: `${spell().name}, Homebrew`,
        tasks: [...'ABCDEF'].map((name) => ({ name, letters: 6, master: false })),
      }),
    'character.update': () => ({
      ...who(),
      ...someOf({
        name: name(),
        hits: int(-5, 20),
        maxHits: int(1, 20),
        magic: int(0, 5),
        maxMana: 2,
        rank: any(RANKS),
      }),
      ...(flip() ? { status: any(STATUSES) } : {}),
    }),
    'character.affect': () => ({ ...who(), dice: any(['2d6', '30']), heals: flip() }),
    'character.setPortrait': () => ({ ...who(), bytes: maybe(PNG) }),
    'character.remove': who,
    'character.mourn': () => ({
      ...who('dead'),
      heir: any([null, 'party', 'replacement', idOf('characters')]),
      replacement: maybe({ level: level(), way: null, fightId: maybe(fightId) }),
    }),
    'gear.add': () => ({ characterId: maybe(idOf('characters')), text: 'musket, 2 spears, plate' }),
    'gear.update': () => ({
      ...one('gear'),
      ...someOf({
        kind: any(GEAR_KINDS),
        inUse: flip(),
        broken: flip(),
        quantity: 0,
        notes: 'Hums',
      }),
    }),
    'gear.give': () => ({ ...one('gear'), toId: maybe(idOf('characters')) }),
    'gear.remove': () => one('gear'),
    'thalers.record': () => ({
      ...who(),
      thalers: int(1, 99),
      reason: '',
      to: any(['earned', 'spent', 'party', idOf('characters')]),
    }),
    'spell.learn': () => ({ ...who(), name: spell().name }),
    'spell.update': () => ({ ...part('spells'), ...spell() }),
    'spell.setReady': () => ({ ...part('spells'), ready: flip() }),
    'spell.forget': () => part('spells'),
    'task.roll': attempt,
    'task.add': () => ({ ...who(), task: task() }),
    'task.placeLetter': () => ({ ...who('lettersOwed'), task: task() }),
    'task.setLetters': () => ({ ...who(), task: task(), letters: int(0, 6) }),
    'task.rename': () => ({ ...part('tasks'), name: task() }),
    'task.merge': () => {
      const from = part('tasks');
      return { ...from, intoId: idOf(`tasks WHERE characterId = ${from.characterId}`) };
    },
    'task.master': () => part('tasks', 'letters = 6'),
    'task.remove': () => part('tasks'),
    'wound.add': () => ({ ...who(), name: any(HOUSE_DEFAULTS.woundTable).name, days: maybe(3) }),
    'wound.remove': () => part('wounds'),

    'accomplishment.add': () => ({ ...who(), text: name(), endgame: flip() }),
    'accomplishment.suggest': who,
    'accomplishment.rename': () => ({ ...part('accomplishments'), text: name() }),
    'accomplishment.setFulfilled': () => ({ ...part('accomplishments'), fulfilled: flip() }),
    'accomplishment.spend': () => ({
      ...part('accomplishments', 'fulfilledAt'),
      spending: any([
        { on: 'level' },
        { on: 'stat', stat: any(STATS) },
        { on: 'reward', text: name() },
      ]),
    }),
    'accomplishment.remove': () => part('accomplishments'),
    'level.take': () => ({
      characterId: part('levels', 'way IS NULL').characterId,
      way: any(WAYS),
    }),
    'level.grant': who,
    'plunder.bring': haul,
    'plunder.credit': () => ({
      ...who(),
      troveId: idOf(any(['troves', "troves WHERE state = 'safe'"])),
    }),

    'place.rename': () => ({ ...one('places'), name: name() }),
    'place.remove': () => one('places'),
    'holding.create': () => ({
      name: name(),
      level: level(),
      place: any(['', 'Fen']),
      stock: flip(),
    }),
    'holding.update': () => ({ ...one('holdings'), ...someOf({ name: name(), level: level() }) }),
    'holding.move': () => ({ ...one('holdings'), place: name() }),
    'holding.remove': () => one('holdings'),
    'holding.rollResidents': () => ({ ...one('holdings'), kindId: maybe(idOf('bestiary')) }),
    'holding.rollTrove': () => one('holdings'),
    'trove.update': () => ({
      ...one("troves WHERE state <> 'safe'"),
      ...someOf({ state: 'carried', coin: 7, roomId: maybe(idOf('rooms')) }),
    }),
    'room.add': () => ({ holdingId: idOf('holdings'), name: name() }),
    'room.update': () => ({ ...one('rooms'), ...someOf({ key: int(1, 6), notes: name() }) }),
    'room.remove': () => one('rooms'),
    'room.clear': () => one('rooms'),
    'room.addResidents': () => ({ ...one('rooms'), text: any(FOES) }),
    'monsters.updateBlock': () => ({
      groupId: idOf('monsterGroups'),
      block: {
        ...PLAIN_MONSTER,
        name: 'Imp',
        plural: 'Imps',
        level: level(),
        missile: maybe('bow'),
        spells: [spell()],
      },
    }),
    'monsters.update': () => ({
      ids: [idOf('monsters')],
      ...someOf({ hits: int(-2, 9), maxHits: 4, roomId: maybe(idOf('rooms')) }),
      ...someOf({ hidden: flip(), surrendered: flip() }),
    }),
    'monsters.remove': () => ({ ids: [idOf('monsters')] }),

    'fight.create': none,
    'fight.fromRoom': () => ({ roomId: idOf('rooms'), begin: flip() }),
    'fight.rename': () => ({ fightId, name: name() }),
    'fight.remove': () => ({ fightId: idOf('fights') }),
    'fight.begin': () => fight,
    'fight.end': () => ({ fightId, aid: flip() }),
    'fight.addFoes': () => ({ ...joining(), text: any(FOES) }),
    'fight.addRoom': () => ({ ...joining(), roomId: idOf('rooms') }),
    'fight.addCharacter': () => ({ fightId, ...who() }),
    'fight.act': () => ({ ...due(), outcome: any([undefined, undefined, 'hit for 9', 'miss']) }),
    'fight.actGroup': due,
    'fight.pass': some,
    'fight.endPhase': () => fight,
    'fight.declare': () => ({
      ...some(),
      action: any([...ACTIONS, 'cast']),
      spellId: maybe(row('spells').id) ?? undefined,
    }),
    'fight.aim': () => ({ ...some(), targetIds: some().ids }),
    'fight.reorder': () => ({ ...some(), by: any([-1, 1]) }),
    'fight.adjust': () => ({
      ...some(),
      ...someOf({
        hits: int(-3, 9),
        cover: 2,
        hidden: flip(),
        mounted: true,
        rank: any(['front', 'rear']),
        disarmed: flip(),
        label: any(['Scar', '']),
        sideId: side().sideId,
      }),
      ...someOf({ standing: any(['up', 'fled', 'surrendered', 'removed']), disengage: true }),
    }),
    'fight.setFrontage': () => ({ fightId, frontage: int(0, 3) }),
    'fight.setFromBehind': () => ({ ...side(), fromBehind: flip() }),
    'fight.surprise': side,
    'fight.morale': side,
    'fight.surrender': side,
    'fight.withdraw': () => ({
      ...side(),
      ...someOf({
        troveCarrierId: combatant(),
        fallen: [{ id: combatant(), carrierId: combatant() }],
      }),
    }),

    'rules.set': () => ({ fightId: maybe(fightId), ...rules() }),
    'rules.reset': () => ({ fightId: maybe(fightId), names: Object.keys(rules()) }),
  };

  const queries = {
    'campaign.overview': none,
    'campaign.steps': none,
    'campaign.position': none,
    'log.recent': () => ({ limit: 20 }),
    'dice.preview': () => ({ expression: '3d6' }),
    'party.stash': none,
    'party.roster': () => ({ former: 1 }),
    'character.sheet': who,
    'task.preview': attempt,
    'advancement.tracks': none,
    'level.preview': () => ({ ...who(), way: any(WAYS) }),
    'plunder.history': none,
    'plunder.choices': none,
    'plunder.preview': haul,
    'holdings.atlas': none,
    'holdings.outline': none,
    'place.view': () => one('places'),
    'holdings.wandererTables': none,
    'holding.view': () => one('holdings'),
    'fights.list': none,
    'fight.view': () => ({ fightId: idOf('fights'), focusId: maybe(row('combatants').id ?? null) }),
    'fight.reinforcements': () => ({ fightId: idOf('fights') }),
    'library.conditions': () => ({}),
    'fight.readFoes': () => ({ fightId, text: any(FOES) }),
    'rules.view': () => ({ fightId: maybe(fightId) }),
  };
  return {
    commands: Object.assign(commands, ...features.map((feature) => feature.commands)),
    queries: Object.assign(queries, ...features.map((feature) => feature.queries)),
  };
}
