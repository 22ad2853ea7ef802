import { writeAbility } from '#shared/abilities/write';
import type { GearView } from '#shared/contract/party';
import type { Ability } from '#shared/domain/ability';
import { writeItem } from '#shared/items';
import { countedGear, countedPower, gearRemarks } from '#shared/sheet-words';
import { list, literal } from './markdown';

export const remarked = (text: string, remark: string): string =>
  remark ? `${literal(text)} (${literal(remark)})` : literal(text);

export const abilityLines = (abilities: Ability[]): string[] =>
  abilities.map((ability) => literal(writeAbility(ability)));

/** A list in which each item has a list of its own beneath it. */
export const nested = (items: [head: string, lines: string[]][]): string =>
  items
    .flatMap(([head, lines]) => [list([head]), ...lines.map((line) => `  ${list([line])}`)])
    .join('\n');

export const gearList = (gear: GearView[]): string =>
  nested(
    gear.map((item) => [
      writeItem({
        name: remarked(countedGear(item), gearRemarks(item)),
        text: literal(item.notes),
      }),
      item.powers.map((power) => literal(countedPower(power))),
    ]),
  );
