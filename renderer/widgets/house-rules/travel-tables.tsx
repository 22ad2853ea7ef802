import { X } from 'lucide-react';
import type { TerrainRow, WeatherRow } from '#shared/domain/house-rules';
import { SEASONS } from '#shared/travel-terms';
import { capitalised } from '#shared/words';
import { act, send } from '../../data/commands';
import { IconButton } from '../../ui/button';
import { Check } from '../../ui/choices';
import { numeric } from '../../ui/form';
import { AddLine, Inline } from '../../ui/inline';
import styles from './wound-table.module.css';

const NUMBERS = [
  ['hours', 'Hours'],
  ['encounter', 'Encounter, in 6'],
  ['lost', 'Lost, in 6'],
] as const;

function Heads({ of, deletes }: { of: string[]; deletes?: boolean }) {
  return (
    <thead>
      <tr>
        {of.map((head) => (
          <th key={head}>{head}</th>
        ))}
        {deletes && <td />}
      </tr>
    </thead>
  );
}

export function TerrainTable({ rows }: { rows: TerrainRow[] }) {
  return (
    <table className={styles.grid} aria-label="Terrain">
      <Heads of={['Terrain', ...NUMBERS.map(([, head]) => head), 'Riding helps']} />
      <tbody>
        {rows.map((row, at) => {
          const edited = (patch: Partial<TerrainRow>) => ({
            terrainTable: rows.with(at, { ...row, ...patch }),
          });
          return (
            <tr key={row.going}>
              <td>{capitalised(row.going)}</td>
              {NUMBERS.map(([field, head]) => (
                <td key={field}>
                  <Inline
                    label={`${head}: ${row.going}`}
                    value={row[field]}
                    save={(text) => send('rules.set', edited({ [field]: numeric(text) }))}
                  />
                </td>
              ))}
              <td>
                <Check
                  label={`Riding helps: ${row.going}`}
                  value={row.ridden}
                  onChange={(ridden) => act('rules.set', edited({ ridden }))}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function WeatherTable({ rows }: { rows: WeatherRow[] }) {
  const added = (name: string) => [...rows, { name, foul: false, chances: SEASONS.map(() => 1) }];
  return (
    <>
      <table className={styles.grid} aria-label="Weather">
        <Heads of={['Weather', ...SEASONS.map(capitalised), 'Foul']} deletes />
        <tbody>
          {rows.map((row, at) => {
            const { name, chances, foul } = row;
            const edited = (patch: Partial<WeatherRow>) => ({
              weatherTable: rows.with(at, { ...row, ...patch }),
            });
            return (
              <tr key={name}>
                <td>
                  <Inline
                    full
                    label={`Name of ${name}`}
                    value={name}
                    save={(text) => send('rules.set', edited({ name: text }))}
                  />
                </td>
                {SEASONS.map((season, i) => (
                  <td key={season}>
                    <Inline
                      label={`${capitalised(name)} in ${season}`}
                      value={chances[i] ?? 0}
                      save={(text) =>
                        send('rules.set', edited({ chances: chances.with(i, numeric(text)) }))
                      }
                    />
                  </td>
                ))}
                <td>
                  <Check
                    label={`Foul: ${name}`}
                    value={foul}
                    onChange={(on) => act('rules.set', edited({ foul: on }))}
                  />
                </td>
                <td className={styles.narrow}>
                  <IconButton
                    icon={X}
                    label={`Delete ${name}`}
                    onClick={() => act('rules.set', { weatherTable: rows.toSpliced(at, 1) })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <AddLine
        label="Add weather"
        name="name"
        add={(name) => send('rules.set', { weatherTable: added(name) })}
      />
    </>
  );
}
