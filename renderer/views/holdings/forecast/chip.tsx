import { useEffect } from 'react';
import { useAction } from '../../../actions/bindings';
import { useJob } from '../../../data/jobs';
import { Button } from '../../../ui/button';
import { showDialog } from '../../../ui/dialog';
import { useForecastItem } from '../../../widgets/forecast/forecasts';
import { HoldingForecastDialog } from './details';
import { dangerOf, successOf, useConduct, useShownForecast } from './figures';
import styles from './forecast.module.css';

/** Nothing is worked out while forecasts are hidden. */
export function ForecastChip({ holdingId }: { holdingId: number }) {
  const { shown, conduct } = useConduct();
  const job = useJob('forecast.holding', shown && conduct ? { holdingId, conduct } : null);
  const [, toggle] = useForecastItem();
  const isOffered = shown && !job.problem;
  useAction('forecast.toggle', toggle);
  useAction('holding.forecast', isOffered && (() => showDialog(<HoldingForecastDialog />)));
  useEffect(() => {
    useShownForecast.setState({ job: shown ? job : null });
    return () => useShownForecast.setState({ job: null });
  }, [shown, job]);

  if (!isOffered) return null;
  const { data, stale } = job;
  return (
    <Button
      action="holding.forecast"
      className={styles.chip}
      title="The forecast for this party"
      aria-busy={!job.finished}
    >
      {data ? (
        <>
          <b className={stale ? 'dim' : undefined}>{successOf(data)}</b>
          <span className="dim wide-only"> · {dangerOf(data)}</span>
        </>
      ) : (
        <span className="dim">Playing it out…</span>
      )}
    </Button>
  );
}
