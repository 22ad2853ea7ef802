import type { HoldingForecast } from '#shared/contract/holding-forecast';
import { number, percent } from '#shared/words';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Segments } from '../../../ui/choices';
import { classes } from '../../../ui/classes';
import { Dialog } from '../../../ui/dialog';
import { NumberTable } from '../../../ui/number-table';
import { type Share, Shares } from '../../../widgets/forecast/outlook';
import { useShownForecast } from './figures';
import styles from './forecast.module.css';

const WAYS = [
  [false, 'The shortest way'],
  [true, 'Through every room'],
] as const;

const SHARES = [
  [0, 'Never'],
  [1 / 4, 'A quarter'],
  [1 / 3, 'A third'],
  [1 / 2, 'Half'],
  [2 / 3, 'Two thirds'],
] as const;

const sharesOf = ({ goal, endings }: HoldingForecast): Share[] => [
  {
    label: goal === 'trove' ? 'Trove out' : 'gets through',
    chance: endings.success,
    tone: 'green',
  },
  { label: 'turns back', chance: endings.turnedBack, tone: 'gold' },
  { label: 'all lost', chance: endings.allLost, tone: 'red' },
];

function CourseSettings() {
  const { data: course } = useData('course.settings', {});
  return (
    <div className={classes('row wrap', styles.settings)}>
      <Segments
        label="The party goes"
        options={WAYS}
        value={course?.everyRoom}
        onChange={(everyRoom) => act('course.set', { everyRoom })}
      />
      <Segments
        label="It turns back below this share of its Hits"
        options={SHARES}
        value={course?.turnsBackBelow}
        onChange={(turnsBackBelow) => act('course.set', { turnsBackBelow })}
      />
    </div>
  );
}

function TollTable({ rooms, wanderers }: HoldingForecast) {
  const rows = [
    ...rooms.map((room) => ({ ...room, name: `${room.key} ${room.name}` })),
    ...(wanderers.met > 0 ? [{ ...wanderers, roomId: 0, name: 'Wanderers' }] : []),
  ];
  if (rows.length === 0) return <p className="dim">Nothing on the way costs a Hit.</p>;
  return (
    <NumberTable className={styles.tollTable} columns={['Toll of', 'Met', 'Hits', 'A death']}>
      {rows.map(({ roomId, name, met, hits, death }) => (
        <tr key={roomId}>
          <th scope="row" className="clip">
            {name}
          </th>
          <td>{percent(met)}</td>
          <td>{hits.toFixed(1)}</td>
          <td>{percent(death)}</td>
        </tr>
      ))}
    </NumberTable>
  );
}

function Points({ title, points }: { title: string; points: string[] }) {
  return (
    points.length > 0 && (
      <>
        <h3 className="caption">{title}</h3>
        <ul className={classes('dim small', styles.points)}>
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      </>
    )
  );
}

export function HoldingForecastDialog() {
  const job = useShownForecast((state) => state.job);
  const data = job?.data;
  return (
    <Dialog title="Forecast of the expedition" light wide>
      {!data && <p className="dim">{job?.problem ?? 'Playing it out…'}</p>}
      {data && (
        <div className="stack">
          <CourseSettings />
          <Shares shares={sharesOf(data)} stale={job.stale} anyDeath={data.anyDeath} />
          <div className={styles.columns}>
            <div className="stack">
              <TollTable {...data} />
              <p className="dim small">
                Hits and deaths are for a party that gets there, and a room includes the traps on
                the way to it. After {number(data.runs)} runs, each chance at the top is right to
                within {percent(data.margin)}, nineteen times in twenty.
              </p>
              <Points
                title="Not counted"
                points={data.uncounted.map(({ who, text }) => `${who}: ${text}`)}
              />
            </div>
            <div className="stack">
              <Points title="What it assumes" points={data.assumptions} />
              <Points title="In each fight" points={data.tactics} />
            </div>
          </div>
        </div>
      )}
    </Dialog>
  );
}
