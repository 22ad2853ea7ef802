// One duel fought over and over, with one or two things changed.
import type { Axis, Duel, Sweep, SweepTable } from '#shared/contract/lab';
import {
  type Field,
  fieldsInUse,
  type Value,
  type Values,
  valuesInUse,
} from '#shared/domain/lab-fields';
import { Refusal, refuse } from '#shared/refusal';
import { isOneOf, SYSTEMS } from '#shared/terms';
import { capitalised, number, signed } from '#shared/words';
import type { DuelSystem } from '../odds/duel-system';
import { DUEL_SYSTEMS } from './duels';
import { typicalFighter } from './typical';

const MAX_ROWS = 40;
const MAX_COLUMNS = 12;

export const systemNamed = (name: string): DuelSystem =>
  DUEL_SYSTEMS.find((system) => system.name === name) ?? refuse('There is no such system.');

/** A duel of the lab, as a duel file has it. */
export const fileOf = ({ abilities, a, b, ...duel }: Duel) => ({
  ...duel,
  a: abilities ? { ...a, abilities: abilities.a } : a,
  b: abilities ? { ...b, abilities: abilities.b } : b,
});

interface Step {
  label: string;
  change(duel: Duel): Duel;
}

const WHOSE = { a: 'A’s ', b: 'B’s ', both: 'Both fighters’ ', rules: '' };

const followsLevel = ({ name }: DuelSystem, key: string | undefined) =>
  key === 'level' && isOneOf(SYSTEMS, name);

function valuesOf(field: Field, { from, to }: Axis, most: number): (readonly [Value, string])[] {
  if (field.kind === 'choice') return [...field.options];
  if (field.kind === 'switch')
    return [
      [false, 'No'],
      [true, 'Yes'],
    ];
  if (to < from) refuse(`${field.label} must run from the lower number to the higher.`);
  if (to - from >= most) refuse(`${field.label} can take at most ${most} values here.`);
  return Array.from({ length: to - from + 1 }, (_, i) => [from + i, number(from + i)]);
}

function stepsOf(system: DuelSystem, axis: Axis, most: number): { title: string; steps: Step[] } {
  const { of, key } = axis;
  const fields = of === 'rules' ? system.rules : system.fighter;
  const field = fields.find((known) => known.key === key) ?? refuse('Choose something to vary.');
  const steps = valuesOf(field, axis, most).map(([value, label]): Step => {
    const values: Values = followsLevel(system, key)
      ? typicalFighter(Number(value))
      : { [key]: value };
    return {
      label,
      change: (duel) => ({
        ...duel,
        ...Object.fromEntries(partsOf(axis).map((part) => [part, { ...duel[part], ...values }])),
      }),
    };
  });
  return { title: WHOSE[of] + field.label, steps };
}

const UNCHANGED = { title: '', steps: [{ label: 'A wins', change: (duel: Duel) => duel }] };

const partsOf = ({ of }: Axis) => (of === 'both' ? (['a', 'b'] as const) : [of]);

/** Whether the columns would undo all that the rows change. */
const overlap = (rows: Axis, columns: Axis): boolean =>
  rows.key === columns.key &&
  partsOf(rows).every((part) => partsOf(columns).some((other) => other === part));

function gridOf(system: DuelSystem, base: Duel, sweep: Sweep) {
  if (sweep.kind === 'fields') {
    if (sweep.columns && overlap(sweep.rows, sweep.columns))
      refuse('Choose two different things to vary.');
    const rows = stepsOf(system, sweep.rows, MAX_ROWS);
    const columns = sweep.columns ? stepsOf(system, sweep.columns, MAX_COLUMNS) : UNCHANGED;
    const grows = [sweep.rows, sweep.columns].some((axis) => followsLevel(system, axis?.key));
    return {
      rowTitle: rows.title,
      columnTitle: columns.title,
      note: grows
        ? 'FC and Hits follow the level, as they would for a Fighter with average dice.'
        : '',
      columns: columns.steps.map(({ label }) => label),
      rows: rows.steps.map((row) => ({
        label: row.label,
        duels: columns.steps.map((column) =>
          // A level sets FC and Hits, so it goes first and leaves the other its say.
          followsLevel(system, sweep.columns?.key)
            ? row.change(column.change(base))
            : column.change(row.change(base)),
        ),
      })),
    };
  }
  const raised = fieldsInUse(system.fighter, { ...base.rules, ...base.a }).filter(({ key }) =>
    sweep.keys.includes(key),
  );
  if (raised.length === 0) refuse('Tick something to add the bonus to.');
  return {
    rowTitle: 'A’s bonus',
    columnTitle: 'What is raised',
    note: '',
    columns: raised.map(({ label }) => label),
    rows: Array.from({ length: sweep.upTo + 1 }, (_, bonus) => ({
      label: signed(bonus),
      duels: raised.map(({ key, initial }) => ({
        ...base,
        a: { ...base.a, [key]: Number(base.a[key] ?? initial) + bonus },
      })),
    })),
  };
}

function cellOf(system: DuelSystem, duel: Duel) {
  const fighter = (values: Values) => valuesInUse(system.fighter, values, duel.rules);
  try {
    return system.odds(fileOf({ ...duel, a: fighter(duel.a), b: fighter(duel.b) }));
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function wordsFor(field: Field, value: Value): string[] {
  if (field.kind === 'switch') return value ? [field.label] : [];
  if (field.kind === 'whole') return [`${field.label} ${number(Number(value))}`];
  return [`${field.label} ${field.options.find(([key]) => key === value)?.[1].toLowerCase()}`];
}

/** A line for each fighter and for the switches, of whatever is the same in all the duels. */
function givenIn(system: DuelSystem, base: Duel, duels: Duel[]): string[] {
  const [first = base] = duels;
  return (['a', 'b', 'rules'] as const).flatMap((part) => {
    const fields = part === 'rules' ? system.rules : system.fighter;
    const words = fieldsInUse(fields, { ...first.rules, ...first[part] })
      .filter(({ key }) => duels.every((duel) => duel[part][key] === first[part][key]))
      .flatMap((field) => wordsFor(field, first[part][field.key] ?? field.initial));
    if (part !== 'rules') words.push(...(base.abilities?.[part] ?? []).map((line) => `“${line}”`));
    return words.length > 0 ? `${capitalised(part)}: ${words.join(', ')}` : [];
  });
}

export function* sweepDuels(base: Duel, sweep: Sweep): Generator<SweepTable> {
  const system = systemNamed(base.system);
  const { rows: planned, ...headings } = gridOf(system, base, sweep);
  const given = givenIn(
    system,
    base,
    planned.flatMap(({ duels }) => duels),
  );
  const rows = planned.map(({ label, duels }): SweepTable['rows'][number] => ({
    label,
    cells: duels.map(() => null),
  }));
  for (const [i, { duels }] of planned.entries()) {
    for (const [j, duel] of duels.entries()) {
      rows[i]?.cells.splice(j, 1, cellOf(system, duel));
      yield { ...headings, given, rows };
    }
  }
}
