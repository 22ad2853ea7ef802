import { type ReactNode, useState } from 'react';

interface Keyed<Row> {
  key: number;
  row: Row;
}

/** A list in a form that always ends with a blank row, so there is no "add" button to find. */
export function useRows<Row extends object>(blank: Row, isFilled: (row: Row) => boolean) {
  const [rows, setRows] = useState<Keyed<Row>[]>([{ key: 0, row: blank }]);
  const filled = rows.filter(({ row }) => isFilled(row));

  function change(key: number, patch: Partial<Row>) {
    setRows((current) => {
      const next = current.map((entry) =>
        entry.key === key ? { key, row: { ...entry.row, ...patch } } : entry,
      );
      return next.every(({ row }) => isFilled(row))
        ? [...next, { key: next.length, row: blank }]
        : next;
    });
  }

  return {
    values: filled.map(({ row }) => row),
    /** `at` is the row's place among those that will be sent, for a refusal to find it. */
    render: (draw: (row: Row, set: (patch: Partial<Row>) => void, at: number) => ReactNode) =>
      rows.map((entry) => (
        <div key={entry.key} className="row top">
          {draw(entry.row, (patch) => change(entry.key, patch), filled.indexOf(entry))}
        </div>
      )),
  };
}
