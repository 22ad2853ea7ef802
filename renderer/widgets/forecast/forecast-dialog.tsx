import type { Forecast, Ground, Resolve } from '#shared/contract/lab';
import { act } from '../../data/commands';
import { useJob } from '../../data/jobs';
import { useData } from '../../data/queries';
import { Check, Segments } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/dialog';
import styles from './forecast-dialog.module.css';
import { certainty, Outlook } from './outlook';

const RESOLVES: [Resolve, string][] = [
  ['first', 'When one is down'],
  ['half', 'When half are down'],
  ['never', 'Never'],
];

export function Tactics({ forecast }: { forecast: Forecast }) {
  const { data: settings } = useData('forecast.settings', {});
  return (
    <>
      <ul className={classes('dim small', styles.tactics)}>
        {forecast.tactics.map((tactic) => (
          <li key={tactic}>{tactic}</li>
        ))}
      </ul>
      <Segments
        label="The party flees a losing fight"
        options={RESOLVES}
        value={settings?.resolve}
        onChange={(resolve) => act('forecast.set', { resolve })}
      />
      <Check
        value={settings?.usesItems ?? false}
        onChange={(usesItems) => act('forecast.set', { usesItems })}
      >
        The characters spend their charges and take their special actions
      </Check>
    </>
  );
}

export function ForecastDialog({ of }: { of: Ground }) {
  const { data, problem, stale } = useJob('forecast.run', { of });
  return (
    <Dialog title="Forecast" light>
      {!data && <p className="dim">{problem ?? 'Playing it out…'}</p>}
      {data && (
        <div className="stack">
          <Outlook stale={stale} forecast={data} />
          <p className="dim small">
            {certainty(data)}, nineteen times in twenty. A wound is a new critical wound that is
            survived, scars included; it maims if it hinders for good.
          </p>
          <h3 className="caption">What it assumes</h3>
          <Tactics forecast={data} />
        </div>
      )}
    </Dialog>
  );
}
