import type { Excerpt } from '#shared/contract/imports';
import { MEANING_NAMES, MEANINGS, type Meaning, type TextKind } from '#shared/import-choices';
import { optionsOf, Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import styles from './source-pane.module.css';

export type Correct = (kind: TextKind, column: string, meaning: Meaning) => void;

interface Props {
  excerpt: Excerpt;
  kind: TextKind;
  onCorrect: Correct;
}

/** Each column with what it was taken to mean, and its value where there is only one row. */
function Columns({ excerpt: { columns, rows }, kind, onCorrect }: Props) {
  const options = optionsOf(MEANINGS[kind], MEANING_NAMES);
  return (
    <ul className={styles.columns}>
      {[...columns.entries()].map(([at, { name, meaning }]) => {
        const value = rows.length === 1 ? rows[0]?.[at] : undefined;
        return (
          <li key={at}>
            <p title={value}>
              <span className="dim">{name}</span> {value}
            </p>
            <Select<Meaning | null>
              bare
              quiet
              label={`Meaning of ${name}`}
              options={meaning ? options : [[null, 'Kept as written'], ...options]}
              value={meaning}
              onChange={(chosen) => chosen && onCorrect(kind, name, chosen)}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function SourcePane(props: Props) {
  const { at, columns, rows } = props.excerpt;
  return (
    <section className={classes('stack tight', styles.pane)} aria-label="Source">
      <h3 className="caption clip">As written · {at}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={classes('card', styles.source)} tabIndex={0}>
        {columns.length > 0 && <Columns {...props} />}
        {(columns.length === 0 || rows.length > 1) && (
          <p>{rows.map((cells) => cells.join(' │ ')).join('\n')}</p>
        )}
      </div>
    </section>
  );
}
