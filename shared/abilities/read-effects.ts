// What follows the colon of a line with a moment.
import { CROWDS, OPEN_ENDS, TIME_UNITS } from '../ability-terms';
import type { Duration, Effect, Outcome, SaveCalled, Target } from '../domain/ability';
import { SAVES } from '../terms';
import { Cursor } from './cursor';
import { readStanding, USUAL_KINDS } from './read-standing';
import { sameCondition } from './words';

const USUAL_AMOUNTS = ['1d6', '2d6'];
/** Any other pair of words is more likely an event, as in "1d6 rats appear". */
const LONG_KINDS = ['holy water', 'cold iron', 'running water'];

const LONGEST_CONDITION = 4;

/** One of the library's, in any form of its name. */
export function readConditionName(line: Cursor): string | undefined {
  const readings = Array.from(
    { length: LONGEST_CONDITION },
    (_, fewer) => () =>
      line.guess(() => {
        const typed = line.name(LONGEST_CONDITION - fewer);
        return typed && line.conditions.find((known) => sameCondition(known, typed));
      }),
  );
  const longestFirst = line.conditions.toSorted((a, b) => b.length - a.length);
  return line.oneOf(longestFirst.filter((name) => /\p{L}/u.test(name))) ?? line.first(...readings);
}

const FOR_GOOD = ['permanently', 'for ever', 'forever'];

/** A condition with no time is read as lasting for good, just like one that says so. */
export const saysForGood = (text: string): boolean =>
  ['for good', ...FOR_GOOD].some((words) => text.toLowerCase().includes(words));

function readDuration(line: Cursor): Duration | undefined {
  const open = line.oneOf(OPEN_ENDS, {
    'for good': FOR_GOOD,
    'for the fight': ['until the fight ends', 'for the rest of the fight'],
    'until saved': ['until it saves', 'until they save'],
  });
  if (open || !line.take('for')) return open ?? 'for good';
  line.offer(['1 round', '2 rounds', '10 minutes', '1 hour', '1 day']);
  const dice = line.amount() ?? String(line.count() ?? 1);
  const unit = line.oneOf(TIME_UNITS, { minute: ['min'] });
  return unit && dice !== '0' ? { dice, unit } : undefined;
}

/** A condition of the GM's own is followed by what it means: "dazed (−1 to attack)". */
function readOwnCondition(line: Cursor) {
  const condition = line.guess(() => {
    const name = line.quotation() ?? line.name(LONGEST_CONDITION);
    return name !== undefined && line.allow('(') && name;
  });
  if (!condition) return undefined;
  const meaning = line.take('no effect')
    ? []
    : line.several(
        () => readStanding(line),
        () => line.allow(';', ','),
      );
  return meaning && line.allow(')') ? { condition, meaning } : undefined;
}

function readCondition(line: Cursor): Outcome | undefined {
  line.allow('is', 'becomes', 'falls');
  const own = line.first(() => readOwnCondition(line));
  const condition = own?.condition ?? readConditionName(line);
  const lasts = condition && readDuration(line);
  return lasts ? { type: 'condition', condition, meaning: own?.meaning ?? null, lasts } : undefined;
}

function readHarm(line: Cursor): Outcome | undefined {
  line.allow('takes', 'deals');
  line.offer(USUAL_AMOUNTS);
  const dice = line.amount();
  if (!dice) return undefined;
  line.allow('more', 'extra');
  line.offer(USUAL_KINDS);
  const isPlain = () => line.allow('damage', 'harm', 'Hits');
  const kind = isPlain() ? null : (LONG_KINDS.find((long) => line.allow(long)) ?? line.name(1));
  if (kind) isPlain();
  return { type: 'harm', dice, kind: kind?.toLowerCase() ?? null };
}

function readHealing(line: Cursor): Outcome | undefined {
  const type = line.oneOf(['regains', 'heals'], { regains: ['regenerates'] });
  if (!type) return undefined;
  if (type === 'regains' && line.take('the harm', 'the damage'))
    return { type: 'regains the harm' };
  line.offer(USUAL_AMOUNTS);
  const dice = line.amount();
  line.allow('Hits');
  return dice ? { type, dice } : undefined;
}

function readDrain(line: Cursor): Outcome | undefined {
  if (!line.take('loses')) return undefined;
  line.offer(['1 maximum Hits']);
  const dice = line.amount();
  return dice && line.take('maximum Hits', 'max Hits')
    ? { type: 'loses maximum', dice }
    : undefined;
}

function readSummons(line: Cursor): Outcome | undefined {
  if (!line.take('summons')) return undefined;
  const dice = line.amount() ?? String(line.count() ?? 1);
  const monsters = line.name(3);
  return monsters ? { type: 'summons', dice, monsters } : undefined;
}

function readEnding(line: Cursor): Outcome | undefined {
  const condition = line.take('ends', 'cures') && readConditionName(line);
  return condition ? { type: 'ends', condition } : undefined;
}

function readWord(line: Cursor): Outcome | undefined {
  const type = line.oneOf(['dies', 'identifies'], { dies: ['die', 'death'] });
  return type && { type };
}

const OUTCOMES = [
  readHealing,
  readDrain,
  readSummons,
  readEnding,
  readWord,
  readHarm,
  readCondition,
];

export function readSave(line: Cursor): SaveCalled | undefined {
  line.allow('saves with', 'save');
  const name = line.oneOf(SAVES);
  line.allow('save');
  line.allow('at');
  return name && { name, modifier: line.signed() ?? 0 };
}

function readTarget(line: Cursor): Target | undefined {
  if (!line.take('to', 'on')) return undefined;
  const crowd = line.oneOf(CROWDS, {
    oneself: ['itself', 'self'],
    'all engaged': ['everyone engaged'],
    'all enemies': ['all foes', 'every enemy'],
    'all allies': ['all friends'],
  });
  if (crowd === 'all engaged') line.allow('enemies');
  if (crowd) return { whom: crowd };
  const isSeveral = line.take('up to');
  line.offer(isSeveral ? ['2', '4'] : ['an enemy', 'an ally']);
  const upTo = line.count();
  if (upTo) line.offer(['enemies', 'allies']);
  const whom = line.allow('enemy', 'foe') ? 'enemies' : line.allow('ally', 'friend') && 'allies';
  return whom && upTo !== 0 ? { whom, upTo: upTo ?? 1 } : undefined;
}

function readLateSave(line: Cursor): Effect['save'] | undefined {
  const save = line.take(',') && readSave(line);
  const halves = save && line.take('halves', 'for half');
  return save && (halves || line.allow('avoids it', 'avoids', 'negates'))
    ? { ...save, halves: Boolean(halves) }
    : undefined;
}

/** "Toughness save" is only rolled, and the GM says what comes of it. */
function readBareSave(line: Cursor): Effect | undefined {
  const name = line.oneOf(SAVES);
  const modifier = line.first(() => line.signed()) ?? 0;
  if (!name || !line.take('save')) return undefined;
  const target = line.first(() => readTarget(line)) ?? null;
  return { outcomes: [], save: { name, modifier, halves: false }, target };
}

/** Whether a condition of the GM's own is read as one without quotation marks. */
export function isPlainName(condition: string): boolean {
  const line = new Cursor(`${condition} (no effect)`, []);
  const read = line.first(...OUTCOMES.map((reading) => () => reading(line)));
  return read?.type === 'condition' && read.condition === condition;
}

function readEffect(line: Cursor): Effect | undefined {
  const early = line.first(() => {
    const save = readSave(line);
    return save && line.take('or') && { ...save, halves: false };
  });
  const outcomes = line.several(
    () => line.first(...OUTCOMES.map((read) => () => read(line))),
    () => line.take('and'),
  );
  if (!outcomes) return undefined;
  const aim = () => line.first(() => readTarget(line));
  const target = aim();
  const save = early ?? line.first(() => readLateSave(line)) ?? null;
  return { outcomes, save, target: target ?? aim() ?? null };
}

export const readEffects = (line: Cursor): Effect[] | undefined =>
  line.several(
    () =>
      line.first(
        () => readEffect(line),
        () => readBareSave(line),
      ),
    () => line.allow(';'),
  );
