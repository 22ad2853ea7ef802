import { memo, type ReactNode } from 'react';
import { writeAbility } from '#shared/abilities/write';
import type { ImportItem } from '#shared/contract/imports';
import type { Ability } from '#shared/domain/ability';
import type { TableRow } from '#shared/domain/random-table';
import { describeFacts, factsOfItem } from '#shared/imports';
import { ITEM_KIND_NAMES } from '#shared/items';
import { STAT_NAMES, STATS, WAY_NAMES, WAYS } from '#shared/terms';
import { capitalised, number } from '#shared/words';
import { classes } from '../../ui/classes';
import styles from './item-preview.module.css';
import { MapPreview } from './map-preview';
import { RegionPreview } from './region-preview';

const MOST_ROWS = 300;

type Line = [label: string, text: string | number | false | null | undefined];

function Lines({ lines, children }: { lines: Line[]; children?: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={classes('card', styles.lines)} tabIndex={0}>
      <table>
        <tbody>
          {[...lines.entries()].map(
            ([at, [label, text]]) =>
              Boolean(text) && (
                <tr key={at}>
                  <th scope="row">{label}</th>
                  <td>{text}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      {children}
    </div>
  );
}

const rowLine = ({ low, high, text }: TableRow): Line => [
  low === high ? `${low}` : `${low}–${high}`,
  text,
];

const abilityLines = (abilities: Ability[]): Line[] =>
  abilities.map((ability) => [
    ability.type === 'reminder' ? 'Reminder' : 'Ability',
    writeAbility(ability),
  ]);

function linesOf(item: Exclude<ImportItem, { kind: 'holding' | 'region' }>): Line[] {
  if (item.kind === 'table') return item.rows.slice(0, MOST_ROWS).map(rowLine);
  if (item.kind === 'monster')
    return [
      [
        'Weapons',
        [item.melee !== 'natural' && item.melee, item.missile].filter(Boolean).join(', '),
      ],
      ...abilityLines(item.abilities ?? []),
      ['Description', item.description],
    ];
  if (item.kind === 'spell')
    return [
      ['Level', item.level],
      ['Range', item.range],
      ...abilityLines(item.abilities),
      ['Description', item.text],
    ];
  if (item.kind === 'item')
    return [
      ['Kind', ITEM_KIND_NAMES[item.role]],
      ...abilityLines(item.abilities),
      ['Description', item.text],
    ];
  if (item.kind === 'condition') return abilityLines(item.abilities);
  if (item.kind === 'note') return [['Text', item.text]];
  const ways = WAYS.filter((way) => item.ways[way] > 0);
  return [
    ['Player', item.player],
    ['Status', item.status !== 'active' && capitalised(item.status)],
    ['Ways', ways.map((way) => `${WAY_NAMES[way]} ${item.ways[way]}`).join(', ')],
    ...STATS.map((stat): Line => [STAT_NAMES[stat], item.stats[stat]]),
    ['Thalers', item.thalers > 0 && number(item.thalers)],
    ['Gear', item.gear],
    ['Spells', item.spells],
    ['Tasks', item.tasks.map(({ name }) => name).join(', ')],
    ['Accomplishments', item.accomplishments.map(({ text }) => text).join('\n')],
    ['Notes', item.notes],
  ];
}

export const ItemPreview = memo(({ item }: { item: ImportItem }) => {
  const unlisted = item.kind === 'table' ? item.rows.length - MOST_ROWS : 0;
  return (
    <>
      <p className="dim">{describeFacts(factsOfItem(item))}</p>
      {item.kind === 'holding' && <MapPreview holding={item} />}
      {item.kind === 'region' && <RegionPreview region={item} />}
      {item.kind !== 'holding' && item.kind !== 'region' && (
        <Lines lines={linesOf(item)}>
          {unlisted > 0 && <p className="dim small">And {number(unlisted)} more.</p>}
        </Lines>
      )}
    </>
  );
});
