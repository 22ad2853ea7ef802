import { type KeyboardEvent, useMemo, useState } from 'react';
import type { ImportItem } from '#shared/contract/imports';
import { describeFacts, factsOfItem } from '#shared/imports';
import { nameKey, number } from '#shared/words';
import { Button } from '../../ui/button';
import { Check } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Field } from '../../ui/form';
import styles from './tick-list.module.css';

const MOST_LISTED = 300;
const FEW = 12;

/** The list is one stop for Tab, and the arrow keys move within it. */
function stepThrough(event: KeyboardEvent<HTMLInputElement>): void {
  const row = event.currentTarget.closest('li');
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling };
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  next[event.key]?.querySelector('input')?.focus();
}

interface ListProps {
  items: ImportItem[];
  leftOut: Set<number>;
  shown: number;
  onLeaveOut(leftOut: Set<number>): void;
  onShow(at: number): void;
}

export function TickList({ items, leftOut, shown, onLeaveOut, onShow }: ListProps) {
  const [filter, setFilter] = useState('');
  const matching = useMemo(
    () => [...items.entries()].filter(([, { name }]) => nameKey(name).includes(nameKey(filter))),
    [items, filter],
  );
  const listed = useMemo(
    () =>
      matching
        .slice(0, MOST_LISTED)
        .map(([at, item]) => ({ at, name: item.name, facts: describeFacts(factsOfItem(item)) })),
    [matching],
  );
  const stop = listed.some(({ at }) => at === shown) ? shown : listed[0]?.at;
  const tick = (places: number[], on: boolean) =>
    onLeaveOut(on ? leftOut.difference(new Set(places)) : leftOut.union(new Set(places)));
  const tickAll = (on: boolean) => () =>
    tick(
      matching.map(([at]) => at),
      on,
    );
  return (
    <div className={classes('stack tight', styles.list)}>
      <div className="row">
        {items.length > FEW ? (
          <Field
            bare
            className={classes('grow', styles.filter)}
            label="Filter"
            placeholder="Filter"
            name="filter"
            value={filter}
            onChange={setFilter}
          />
        ) : (
          <span className="caption grow">Found</span>
        )}
        <Button compact onClick={tickAll(true)}>
          All
        </Button>
        <Button compact onClick={tickAll(false)}>
          None
        </Button>
      </div>
      <ul aria-label="Found">
        {listed.map(({ at, name, facts }) => (
          <li key={at} className={classes('row', at === shown && styles.shown)}>
            <Check
              aria-label={name}
              tabIndex={at === stop ? 0 : -1}
              value={!leftOut.has(at)}
              onChange={(on) => tick([at], on)}
              onFocus={() => onShow(at)}
              onKeyDown={stepThrough}
            />
            <button type="button" className="grow" tabIndex={-1} onClick={() => onShow(at)}>
              <b>{name}</b>
              <span className="dim small clip">{facts}</span>
            </button>
          </li>
        ))}
        {matching.length > listed.length && (
          <li className="dim small">
            And {number(matching.length - listed.length)} more, which the filter finds.
          </li>
        )}
        {matching.length === 0 && <li className="dim small">No name holds “{filter}”.</li>}
      </ul>
    </div>
  );
}
