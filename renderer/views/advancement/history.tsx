import { dateOf } from '#shared/calendar';
import type { Track } from '#shared/contract/advancement';
import type { Level } from '#shared/domain/character';
import { WAY_NAMES } from '#shared/terms';
import { count } from '#shared/words';
import { useCalendar } from '../../data/calendar';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { classes } from '../../ui/classes';
import { Menu } from '../../ui/menu';
import { Section } from '../../ui/view';
import styles from './history.module.css';

export function PlunderHistory() {
  const { data: records } = useData('plunder.history', {});
  const calendar = useCalendar();
  return (
    <Section title="Plunder" className="panel">
      {records?.length === 0 && <p className="dim small">No Trove has reached safety yet.</p>}
      <ul>
        {records?.map(({ id: troveId, name, level, value, minute, summary, uncredited }) => (
          <li key={troveId} className={classes('row top', styles.record)}>
            <div className="grow">
              <b>{name}</b>
              <p className="dim small">
                Level {level} · {count(value, 'thaler')} · {dateOf(calendar, minute)}
              </p>
              <p className="small">{summary}</p>
            </div>
            {uncredited.length > 0 && (
              <Menu
                label={`Credit someone with ${name}`}
                items={uncredited.map((c) => [
                  `Credit ${c.name}`,
                  () => act('plunder.credit', { troveId, characterId: c.id }),
                ])}
              />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

const SOURCES: Record<Level['source'], string> = {
  start: 'From the start',
  trove: 'Trove of',
  accomplishment: 'Accomplishment:',
  gm: 'Granted by the GM',
};

export function LevelHistory({ track }: { track: Track }) {
  const calendar = useCalendar();
  const taken = track.levels
    .filter((level) => level.way)
    .map((level, index) => ({ ...level, number: index + 1 }));
  return (
    <Section title={`${track.name}’s levels`} className="panel">
      <ol className="small">
        {taken.toReversed().map(({ id, number, way, maxHits, source, reason, earnedAt }) => (
          <li key={id} className={styles.record}>
            <b>Level {number}</b> · {way && WAY_NAMES[way]}
            {maxHits !== null && ` · ${count(maxHits, 'Hit')}`}
            <p className="dim">
              {SOURCES[source]} {reason}
              {source !== 'start' && ` · ${dateOf(calendar, earnedAt)}`}
            </p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
