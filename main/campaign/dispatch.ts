import { z } from 'zod';
import type { CommandContext, QueryContext } from '#play/context';
import { settleParty } from '#play/settling';
import { campaignRow, diceMode, diceRow } from '#records/campaign';
import { rulesOf } from '#records/house-rules';
import { conditionKinds } from '#records/library/entries';
import { latestLines, logRows, writeLog } from '#records/log';
import { NeedsAnswer, TableDice } from '#rules/dice/table-dice';
import { type CommandName, commands, isIn, type QueryName, queries } from '#shared/contract/index';
import {
  type Done,
  type Request,
  type Result,
  request as requestSchema,
} from '#shared/contract/messages';
import type { LogLine } from '#shared/domain/log';
import { once } from '#shared/once';
import { Refusal, refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import type { History } from '#store/history';
import { commandHandlers, queryHandlers } from './handlers';
import { parseInput, resultOfError } from './results';

const MOST_SET_ASIDE = 50;

interface Call {
  db: Database;
  history: History;
  request: Request;
  lines: LogLine[];
}

export function queryContext({
  db,
  history,
}: Pick<QueryContext, 'db' | 'history'>): QueryContext & { scene: number } {
  const { night, minute, scene } = campaignRow.get(db, 1);
  const [rules, conditions] = [rulesOf(db, null), conditionKinds.all(db)];
  return { db, history, night, now: minute, scene, rules, conditions };
}

/** Reads each part when it is first used, so that a query is outdated only by what it needs. */
function sparingContext({ db, history }: Call): QueryContext {
  const state = once(() => campaignRow.get(db, 1));
  const [rules, conditions] = [once(() => rulesOf(db, null)), once(() => conditionKinds.all(db))];
  return {
    db,
    history,
    get night() {
      return state().night;
    },
    get now() {
      return state().minute;
    },
    get rules() {
      return rules();
    },
    get conditions() {
      return conditions();
    },
  };
}

function commandContext(call: Call, label: string): CommandContext {
  const { db, request, lines } = call;
  const { answers = [], hands = {} } = request;
  const ctx: CommandContext = {
    ...queryContext(call),
    dice: new TableDice({ ...diceRow.get(db, 1), mode: diceMode.get(db), hands, answers }),
    lines,
    label,
    log(event, fightId) {
      const when = { night: ctx.night, minute: ctx.now, fightId: fightId ?? null };
      lines.push(writeLog(db, event, when));
    },
    gate(sentence) {
      if (sentence === null) return;
      if (!request.overrule) throw new Refusal(sentence, { canOverrule: true });
      ctx.log({ type: 'overruled', refusal: sentence });
    },
  };
  return ctx;
}

function runQuery<Name extends QueryName>(call: Call, name: Name) {
  const input = parseInput(name, call.request.input);
  // Outside a transaction, each statement would lock and inspect the file afresh.
  return call.db.transaction(() => queryHandlers[name](sparingContext(call), input));
}

function runCommand<Name extends CommandName>(
  call: Call,
  name: Name,
  first?: (ctx: CommandContext) => void,
) {
  const { input, gesture = null, hands, overrule } = call.request;
  const parsed = parseInput(name, input);
  return call.history.record(gesture, () => {
    const ctx = commandContext(call, commands[name].label);
    first?.(ctx);
    const result = commandHandlers[name](ctx, parsed);
    settleParty(ctx);
    if (ctx.dice.thrown) diceRow.update(call.db, 1, { counter: ctx.dice.counter });
    const request = ctx.dice.thrown ? JSON.stringify({ name, input, hands, overrule }) : null;
    return { result, label: ctx.label, request };
  });
}

/** Takes back the last step and runs it again on dice not yet seen, saying so in the log. */
function reroll(call: Call): string {
  const { db, history } = call;
  const step = history.lastDone();
  const request = step?.request && requestSchema.parse(JSON.parse(step.request));
  if (!request || !isIn(commands, request.name)) refuse('The last step was not a single roll.');
  const { name } = request;
  const { counter } = diceRow.get(db, 1);
  const recent = latestLines(db, MOST_SET_ASIDE);
  db.transaction(() => {
    history.undo();
    const setAside = recent
      .filter(({ id }) => !logRows.find(db, id))
      .map(({ text }) => text)
      .reverse();
    runCommand({ ...call, request: { ...request, answers: call.request.answers } }, name, (ctx) => {
      ctx.dice.counter = counter;
      ctx.log({ type: 'rerolled', setAside });
    });
  });
  return step.label;
}

function runChange(call: Call): unknown {
  const { name } = call.request;
  if (isIn(commands, name)) return runCommand(call, name);
  if (name === 'history.undo')
    return call.history.undo()?.label ?? refuse('There is nothing to undo.');
  if (name === 'history.redo')
    return call.history.redo()?.label ?? refuse('There is nothing to redo.');
  if (name === 'history.reroll') return reroll(call);
  return refuse(`There is no call named “${name}”.`);
}

const flags = z.record(z.string(), z.unknown());

/** False if it has to be left, because it needs dice or is refused. */
function runSequel(call: Call, request: Request): boolean {
  try {
    runChange({ ...call, request, lines: [] });
    return true;
  } catch (error) {
    if (error instanceof NeedsAnswer || error instanceof Refusal) return false;
    throw error;
  }
}

function runWithSequel(call: Call): Pick<Done<unknown>, 'value' | 'sequelOwed'> {
  const { sequel } = call.request;
  if (!sequel) return { value: runChange(call) };
  return call.db.transaction(() => {
    const value = runChange(call);
    const isDue = flags.safeParse(value).data?.[sequel.when] === true;
    return isDue && !runSequel(call, sequel) ? { value, sequelOwed: true } : { value };
  });
}

export function dispatch(db: Database, history: History, request: Request): Result<unknown> {
  const lines: LogLine[] = [];
  const call = { db, history, request, lines };
  const { name } = request;
  db.written.clear();
  try {
    if (!isIn(queries, name)) {
      history.startTracking();
      return { kind: 'done', ...runWithSequel(call), tables: [...db.written] };
    }
    const [value, tables] = db.reading(() => runQuery(call, name));
    return { kind: 'done', value, tables };
  } catch (error) {
    if (!(error instanceof NeedsAnswer)) return resultOfError(error);
    const { question, accepted, problem } = error;
    return { kind: 'needs-dice', question, accepted, problem, logSoFar: lines };
  }
}
