import { X } from 'lucide-react';
import { useState } from 'react';
import type { TableView } from '#shared/contract/library';
import type { TableRow } from '#shared/domain/random-table';
import { count } from '#shared/words';
import { act, send } from '../../data/commands';
import { Button, IconButton } from '../../ui/button';
import { numeric } from '../../ui/form';
import { AddLine, Inline } from '../../ui/inline';
import { Pill } from '../../ui/marks';

function rangeOf(text: string): Pick<TableRow, 'low' | 'high'> {
  const [low = '', high = low] = text.split(/(?<=\d)\s*[-–]\s*/);
  return { low: numeric(low), high: numeric(high) };
}

function Rows({ table: { id, name, die, rows, changed } }: { table: TableView }) {
  const withRows = (next: TableRow[]) => ({ id, die, rows: next });
  const last = Math.max(...rows.map((row) => row.high));
  // A plain die that ended on the last row grows with the table.
  const grown = die === `1d${last}` ? `1d${last + 1}` : die;
  return (
    <div className="stack tight">
      <div className="row">
        <span className="dim">Rolled with</span>
        <Inline
          boxed
          label={`Die for ${name}`}
          value={die}
          save={(text) => send('table.update', { id, die: text, rows })}
        />
        {changed && (
          <Button compact className="push" onClick={() => act('table.reset', { id })}>
            Reset the table
          </Button>
        )}
      </div>
      <table className="grid" aria-label={name}>
        <tbody>
          {[...rows.entries()].map(([at, row]) => (
            <tr key={at}>
              <td className="narrow">
                <Inline
                  label="Roll"
                  value={row.low === row.high ? row.low : `${row.low}–${row.high}`}
                  save={(text) =>
                    send('table.update', withRows(rows.with(at, { ...row, ...rangeOf(text) })))
                  }
                />
              </td>
              <td>
                <Inline
                  full
                  label="Result"
                  value={row.text}
                  save={(text) => send('table.update', withRows(rows.with(at, { ...row, text })))}
                />
              </td>
              <td className="narrow">
                <IconButton
                  icon={X}
                  label={`Delete ${row.text}`}
                  onClick={() => act('table.update', withRows(rows.toSpliced(at, 1)))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <AddLine
        label="Add a row"
        name="text"
        add={(text) =>
          send('table.update', {
            id,
            die: grown,
            rows: [...rows, { low: last + 1, high: last + 1, text }],
          })
        }
      />
    </div>
  );
}

export function RandomTable({ table }: { table: TableView }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="random-table" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{table.name}</b>{' '}
        <span className="dim small">
          {table.die} · {count(table.rows.length, 'row')}
        </span>{' '}
        {table.changed && <Pill tone="gold">Changed</Pill>}
      </summary>
      {open && <Rows table={table} />}
    </details>
  );
}
