import type { HouseRules } from '#shared/domain/house-rules';
import { inField, refuse } from '#shared/refusal';
import { parse } from './dice/notation';
import { spreadOf } from './dice/spread';

/** Refuses rules that fit their form but could not be played. */
export function requirePlayable(rules: HouseRules): void {
  const { coinShareDice, lootDice, woundTable } = rules;
  inField('meetingDice', () => parse(rules.meetingDice));
  if (rules.reactionTable.some((from, i, all) => from < (all[i - 1] ?? from)))
    refuse('A better attitude cannot begin at a lower total.', 'reactionTable');
  const tenths = inField('coinShareDice', () => spreadOf(coinShareDice));
  if (!tenths || tenths.keys().some((share) => share < 0 || share > 10))
    refuse('These dice are tenths, so they must give from 0 to 10.', 'coinShareDice');
  const loot = inField('lootDice', () => spreadOf(lootDice));
  if (!loot || loot.keys().some((thalers) => thalers > 1_000_000))
    refuse('These dice must give at most a million thalers.', 'lootDice');
  for (const [i, row] of woundTable.entries()) {
    if (row.days) inField(`woundTable.${i}.days`, () => parse(row.days));
    if (woundTable.findIndex(({ from }) => from === row.from) < i)
      refuse(`Two wounds begin at ${row.from}.`, `woundTable.${i}.from`);
  }
}
