import type { CommandContext, Commands, Queries, QueryContext, Under } from '#play/context';
import { editFight } from '#play/fights/editing';
import { fightRows } from '#records/fights';
import { differences, rulesOf, storeRules } from '#records/house-rules';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { requirePlayable } from '#rules/house-rule-limits';
import type { QueryName } from '#shared/contract/index';
import type { HouseRules } from '#shared/domain/house-rules';

const defaultsFor = (ctx: QueryContext, fightId: number | null): HouseRules =>
  fightId === null ? HOUSE_DEFAULTS : ctx.rules;

function changeRules(
  ctx: CommandContext,
  fightId: number | null,
  patch: Partial<HouseRules>,
): void {
  const before = rulesOf(ctx.db, fightId);
  const after = { ...before, ...patch };
  requirePlayable(after);
  const changed = differences(before, after);
  if (changed.length === 0) return;

  for (const rule of changed) {
    const value = Array.isArray(after[rule]) ? null : after[rule];
    ctx.log({ type: 'houseRuleChanged', forOneFight: fightId !== null, rule, value });
  }
  storeRules(ctx.db, fightId && fightRows.get(ctx.db, fightId).id, after);
  if (fightId === null) ctx.rules = after;
  // Whose turn it is may have changed with them.
  if (fightId !== null) editFight(ctx, fightId, () => {});
}

export const queries: Queries<Under<'rules', QueryName>> = {
  'rules.view'(ctx, { fightId }) {
    const [rules, defaults] = [rulesOf(ctx.db, fightId), defaultsFor(ctx, fightId)];
    return { rules, defaults, changed: differences(rules, defaults) };
  },
};

export const commands: Commands<Under<'rules'>> = {
  'rules.set': (ctx, { fightId, ...patch }) => changeRules(ctx, fightId, patch),

  'rules.reset'(ctx, { fightId, names }) {
    const defaults = defaultsFor(ctx, fightId);
    changeRules(ctx, fightId, Object.fromEntries(names.map((name) => [name, defaults[name]])));
  },
};
