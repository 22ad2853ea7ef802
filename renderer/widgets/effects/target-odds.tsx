import { useState } from 'react';
import type { Input } from '#shared/contract/index';
import type { CallOptions } from '#shared/contract/messages';
import { keyOf, type Subject } from '#shared/subject';
import { number, percent, saveNeeds } from '#shared/words';
import { useData } from '../../data/queries';
import { Check } from '../../ui/choices';
import styles from './target-odds.module.css';

/** What each target has against an effect, and the choice of who rolls the players' saves. */
export function useTargetOdds(subjects: Subject[], of: Input<'creatures.odds'>['of']) {
  const { data: rows = [] } = useData('creatures.odds', { subjects, of });
  const mode = useData('campaign.overview', {}).data?.diceMode;
  const [playersRoll, setPlayersRoll] = useState<boolean | null>(null);
  const saveName = rows.find(({ save }) => save)?.save?.name;
  const resists = rows.some(({ defences }) => defences.length > 0);
  const drops = rows.some(({ drop }) => drop);

  const table = rows.length > 0 && (
    <div className={styles.scroller} tabIndex={-1}>
      <table className={styles.targets} aria-label="Targets">
        <thead>
          <tr className="caption">
            <th>Target</th>
            <th>Hits</th>
            {saveName && <th>{saveName}</th>}
            {drops && <th>Drops</th>}
            {resists && <th>Defences</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ subject, name, hits, maxHits, save, drop, defences }) => (
            <tr key={keyOf(subject)}>
              <th scope="row">{name}</th>
              <td className="nowrap">
                {number(hits)} <span className="dim">/ {maxHits}</span>
              </td>
              {saveName && (
                <td className="nowrap">
                  {save && <b>{saveNeeds(save.needs)}</b>}{' '}
                  <span className="dim">{save ? percent(save.chance) : 'No need'}</span>
                </td>
              )}
              {drops && <td className={drop ? 'bad' : 'dim'}>{percent(drop ?? 0)}</td>}
              {resists && <td>{defences.join(' · ')}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {subjects.length > rows.length && (
        <p className="dim small">And {subjects.length - rows.length} more.</p>
      )}
    </div>
  );
  const whoRolls = rows.some(({ save, subject }) => save && subject.type === 'character') && (
    <Check value={playersRoll ?? mode !== 'app'} onChange={setPlayersRoll}>
      Players roll their own dice
    </Check>
  );
  const hands: CallOptions = playersRoll === null ? {} : { hands: { player: playersRoll } };
  return { table, whoRolls, hands };
}
