// The parts from which every forecast is shown.

import { Skull } from 'lucide-react';
import type { Forecast } from '#shared/contract/lab';
import { count, percent, percents } from '#shared/words';
import { MemoIcon } from '../../ui/button';
import { classes } from '../../ui/classes';
import { NumberTable } from '../../ui/number-table';
import styles from './outlook.module.css';

export interface Share {
  label: string;
  chance: number;
  tone: 'green' | 'gold' | 'red' | 'plain';
}

interface SharesProps {
  shares: Share[];
  /** They answer the question as it last stood. */
  stale?: boolean;
  show?: (chances: number[]) => string[];
  /** It cuts across the shares, and so is no part of the bar. */
  anyDeath?: number;
}

export function ShareBar({ shares, stale }: SharesProps) {
  return (
    <div className={classes(styles.shares, stale && styles.stale)} aria-hidden>
      {shares.map(
        ({ label, tone, chance }) =>
          chance > 0 && (
            <div key={label} className={styles[tone]} style={{ width: `${chance * 100}%` }} />
          ),
      )}
    </div>
  );
}

export function Shares({ shares, stale, show = percents, anyDeath }: SharesProps) {
  const figures = show(shares.map(({ chance }) => chance));
  return (
    <>
      <ShareBar shares={shares} stale={stale} />
      <p className={classes('row', styles.shareWords)}>
        {shares.map(({ label }, i) => (
          <span key={label} className="nowrap">
            <b>{figures[i]}</b> {label}
          </span>
        ))}
        {anyDeath !== undefined && (
          <span className={classes('nowrap', styles.death)}>
            <MemoIcon of={Skull} size={12} /> <b>{percent(anyDeath)}</b> any death
          </span>
        )}
      </p>
    </>
  );
}

export function sharesOf({ endings }: Forecast): Share[] {
  const stalemate: Share = { label: 'stalemate', chance: endings.stalemate, tone: 'plain' };
  return [
    { label: 'win', chance: endings.win, tone: 'green' },
    { label: 'party flees', chance: endings.flee, tone: 'gold' },
    ...(endings.stalemate > 0 ? [stalemate] : []),
    { label: 'all down', chance: endings.defeat, tone: 'red' },
  ];
}

export const certainty = ({ runs, margin }: Forecast): string =>
  `${count(runs, 'run')}, ±${Math.min(100, Math.ceil(margin * 100))}%`;

function lengthOf({ rounds: { low, likely, high } }: Forecast): string {
  return `About ${count(likely, 'round')}${high > low ? `, mostly ${low} to ${high}` : ''}`;
}

function Risks({ forecast }: { forecast: Forecast }) {
  return (
    <NumberTable className={styles.risks} columns={['Risk to', 'Down', 'Wound', 'Maimed', 'Death']}>
      {forecast.risks.map(({ id, name, downAlready, down, wound, maimed, death }) => (
        <tr key={id}>
          <th scope="row" className="clip" title={name}>
            {name}
          </th>
          <td>{downAlready ? 'already' : percent(down)}</td>
          <td>{percent(wound)}</td>
          <td>{percent(maimed)}</td>
          <td>{percent(death)}</td>
        </tr>
      ))}
    </NumberTable>
  );
}

/** In a line, for where there is no room for the list. */
export function Uncounted({ uncounted }: Pick<Forecast, 'uncounted'>) {
  const words = uncounted.map(({ who, text }) => `${text} (${who})`).join('; ');
  return (
    words && (
      <span className={classes('warning clip', styles.uncounted)} title={words}>
        Not counted: {words}
      </span>
    )
  );
}

interface OutlookProps {
  forecast: Forecast;
  stale: boolean;
  note?: string;
}

export function Outlook({ forecast, stale, note }: OutlookProps) {
  return (
    <>
      <Shares shares={sharesOf(forecast)} stale={stale} anyDeath={forecast.anyDeath} />
      <p className="dim">
        {lengthOf(forecast)}. {note && <span className="small nowrap">{note}</span>}
      </p>
      <Risks forecast={forecast} />
      {forecast.uncounted.length > 0 && (
        <ul className="dim small" aria-label="Not counted">
          <li className="warning">It could not count these reminders:</li>
          {forecast.uncounted.map(({ who, text }) => (
            <li key={`${who} ${text}`}>
              <b>{who}</b>: {text}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
