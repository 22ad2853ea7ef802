import { EyeOff, ListTree } from 'lucide-react';
import type { Forecast, Ground } from '#shared/contract/lab';
import { count, percent } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { runAction } from '../../actions/keys';
import { act } from '../../data/commands';
import { useJob } from '../../data/jobs';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { ForecastDialog } from './forecast-dialog';
import styles from './forecasts.module.css';
import { certainty, ShareBar, Shares, sharesOf, Uncounted } from './outlook';

async function show(shown: boolean): Promise<void> {
  if ((await act('forecast.set', { shown })) && !shown)
    notify({
      text: 'Forecasts stay hidden until you show them again.',
      offer: { label: 'Show', run: () => show(true) },
    });
}

/** For a menu, since a hidden forecast leaves no button behind. */
export function useForecastItem() {
  const shown = useData('forecast.settings', {}).data?.shown;
  return [shown ? 'Hide forecasts' : 'Show forecasts', () => show(!shown)] as const;
}

/** Null while forecasts are hidden, and nothing is then worked out. */
function useForecast(of: Ground) {
  const shown = useData('forecast.settings', {}).data?.shown;
  const job = useJob('forecast.run', shown ? { of } : null);
  useAction('forecast.toggle', () => show(!shown));
  useAction('forecast.details', () => showDialog(<ForecastDialog of={of} />));
  return shown && !job.problem ? job : null;
}

function WorstRisk({ risks, rounds }: Forecast) {
  const [worst] = risks
    .filter((risk) => !risk.downAlready)
    .sort((a, b) => b.down - a.down || b.death - a.death);
  const length = `About ${count(rounds.likely, 'round')}.`;
  if (!worst || worst.down === 0) return length;
  return (
    <>
      <span className="wide-only">{length} </span>
      Most at risk: {worst.name}, {percent(worst.down)} down, {percent(worst.death)} dead
    </>
  );
}

export function FightForecast({ fightId, begun }: { fightId: number; begun: boolean }) {
  const job = useForecast({ fightId });
  if (!job) return null;
  const { data, stale } = job;
  return (
    <section className={classes('card stack tight', styles.forecast)} aria-label="Forecast">
      <div className="row">
        <h2 className="caption grow clip wide-only">{begun ? 'If it runs on' : 'Forecast'}</h2>
        <span className="dim small nowrap">
          {data && !stale ? certainty(data) : 'Playing it out…'}
        </span>
        <IconButton icon={ListTree} label="Risks and tactics" action="forecast.details" />
        <IconButton icon={EyeOff} label="Hide forecasts" onClick={() => show(false)} />
      </div>
      {data ? (
        <Shares shares={sharesOf(data)} stale={stale} anyDeath={data.anyDeath} />
      ) : (
        <ShareBar shares={[]} stale={stale} />
      )}
      {data && (
        <p className="dim small">
          <WorstRisk {...data} />
          <Uncounted {...data} />
        </p>
      )}
    </section>
  );
}

export function RoomForecast(of: Ground) {
  const job = useForecast(of);
  if (!job) return null;
  const data = job.stale ? undefined : job.data;
  return (
    <button
      type="button"
      className={classes('stack tight dim small', styles.roomForecast)}
      title="Risks and tactics"
      onClick={() => runAction('forecast.details')}
    >
      <ShareBar shares={data ? sharesOf(data) : []} />
      <span>
        {data
          ? `Today’s party wins ${percent(data.endings.win)}; someone dies in ${percent(data.anyDeath)}. `
          : 'Playing it out…'}
        <span className="nowrap">{data && certainty(data)}</span>
        {data && <Uncounted {...data} />}
      </span>
    </button>
  );
}
