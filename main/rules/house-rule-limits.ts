import type { HouseRules } from '#shared/domain/house-rules';
import { inField, refuse } from '#shared/refusal';
import { GOINGS, SEASONS } from '#shared/travel-terms';
import { parse } from './dice/notation';
import { spreadOf } from './dice/spread';

function requireTravel({ forageDice, terrainTable, weatherTable }: HouseRules): void {
  const found = inField('forageDice', () => spreadOf(forageDice));
  if (!found || found.keys().some((rations) => rations > 999))
    refuse('These dice must give at most 999 rations.', 'forageDice');
  if (terrainTable.some(({ going }, i) => going !== GOINGS[i]))
    refuse('The table needs one row for each terrain, in its order.', 'terrainTable');
  const bare = SEASONS.find((_, i) => weatherTable.every(({ chances }) => !chances[i]));
  if (bare) refuse(`There must be some weather in ${bare}.`, 'weatherTable');
  if (new Set(weatherTable.map(({ name }) => name)).size < weatherTable.length)
    refuse('Two kinds of weather cannot share a name.', 'weatherTable');
}

/** Refuses rules that fit their form but could not be played. */
export function requirePlayable(rules: HouseRules): void {
  const { coinShareDice, woundTable } = rules;
  requireTravel(rules);
  inField('meetingDice', () => parse(rules.meetingDice));
  if (rules.reactionTable.some((from, i, all) => from < (all[i - 1] ?? from)))
    refuse('A better attitude cannot begin at a lower total.', 'reactionTable');
  const tenths = inField('coinShareDice', () => spreadOf(coinShareDice));
  if (!tenths || tenths.keys().some((share) => share < 0 || share > 10))
    refuse('These dice are tenths, so they must give from 0 to 10.', 'coinShareDice');
  for (const name of ['lootDice', 'startingThalers'] as const) {
    const amounts = inField(name, () => spreadOf(rules[name]));
    if (!amounts || amounts.keys().some((thalers) => thalers > 1_000_000))
      refuse('These dice must give at most a million thalers.', name);
  }
  for (const [i, row] of woundTable.entries()) {
    if (row.days) inField(`woundTable.${i}.days`, () => parse(row.days));
    if (woundTable.findIndex(({ from }) => from === row.from) < i)
      refuse(`Two wounds begin at ${row.from}.`, `woundTable.${i}.from`);
  }
}
