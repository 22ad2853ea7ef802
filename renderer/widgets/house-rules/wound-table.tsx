import { X } from 'lucide-react';
import type { Ability } from '#shared/domain/ability';
import type { WoundRow } from '#shared/domain/house-rules';
import { act, type Sent, send } from '../../data/commands';
import { IconButton } from '../../ui/button';
import { Check } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { useDraftEditor } from '../../ui/editor';
import { FormDialog, numeric } from '../../ui/form';
import { AddLine, Inline } from '../../ui/inline';
import { AbilitiesField } from '../abilities/abilities-field';
import { AbilityList } from '../abilities/ability-list';
import styles from './wound-table.module.css';

const FLAGS = [['fatal', 'Death']] as const;

interface EffectsProps {
  row: WoundRow;
  save: (patch: { abilities: Ability[] }) => Promise<Sent>;
}

function EffectsDialog({ row: { name, abilities }, save }: EffectsProps) {
  const editor = useDraftEditor({ abilities });
  return (
    <FormDialog title={name} submit={() => save(editor.value)} action="Done">
      <AbilitiesField editor={editor} label="Effects" holder="condition" first />
    </FormDialog>
  );
}

function Effects(props: EffectsProps) {
  const { name, abilities } = props.row;
  return (
    <button
      type="button"
      className={classes('hoverable', styles.effects)}
      onClick={() => showDialog(<EffectsDialog {...props} />)}
    >
      <span className="unseen">Effects of {name}: </span>
      <AbilityList compact abilities={abilities} />
      {abilities.length === 0 && <i className="dim">None</i>}
    </button>
  );
}

export function WoundTable({ rows, fightId }: { rows: WoundRow[]; fightId: number | null }) {
  const table = (woundTable: WoundRow[]) => ({ fightId, woundTable });
  const edited = (row: WoundRow, patch: Partial<WoundRow>) =>
    table(rows.map((other) => (other === row ? { ...row, ...patch } : other)));
  const from = Math.max(...rows.map((row) => row.from)) + 1;
  const blank = { from, abilities: [], fatal: false, days: '' };
  return (
    <>
      <table className={styles.grid} aria-label="Critical wounds">
        <thead>
          <tr>
            <th className={styles.narrow}>From</th>
            <th>Wound</th>
            <th className={styles.broad}>Effects</th>
            <th>Days</th>
            {FLAGS.map(([flag, title]) => (
              <th key={flag} className={styles.narrow}>
                {title}
              </th>
            ))}
            <td className={styles.narrow} />
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((a, b) => a.from - b.from)
            .map((row) => {
              const cell = (
                label: string,
                value: string | number,
                patch: (text: string) => Partial<WoundRow>,
                placeholder?: string,
              ) => (
                <td>
                  <Inline
                    full
                    label={`${label} of ${row.name}`}
                    placeholder={placeholder}
                    value={value}
                    save={(text) => send('rules.set', edited(row, patch(text)))}
                  />
                </td>
              );
              return (
                <tr key={row.from}>
                  {cell('Lowest total', row.from, (text) => ({ from: numeric(text) }))}
                  {cell('Name', row.name, (name) => ({ name }))}
                  <td>
                    <Effects row={row} save={(patch) => send('rules.set', edited(row, patch))} />
                  </td>
                  {cell('Days', row.days, (days) => ({ days }), row.fatal ? '' : 'For good')}
                  {FLAGS.map(([flag, title]) => (
                    <td key={flag}>
                      <Check
                        label={`${title}: ${row.name}`}
                        value={row[flag]}
                        onChange={(on) => act('rules.set', edited(row, { [flag]: on }))}
                      />
                    </td>
                  ))}
                  <td>
                    <IconButton
                      icon={X}
                      label={`Delete ${row.name}`}
                      onClick={() => act('rules.set', table(rows.filter((other) => other !== row)))}
                    />
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
      <AddLine
        label="Add a wound"
        name="name"
        add={(name) => send('rules.set', table([...rows, { ...blank, name }]))}
      />
    </>
  );
}
