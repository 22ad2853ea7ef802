import { Crosshair, Footprints, Sparkles, Sword } from 'lucide-react';
import { memo } from 'react';
import type { PhaseView } from '#shared/contract/combat';
import { PHASE_NAMES } from '#shared/terms';
import { MemoIcon } from '../../ui/button';
import { classes } from '../../ui/classes';
import type { Tracking } from './focus';
import styles from './phase-strip.module.css';

const ICONS = { melee: Sword, missile: Crosshair, manoeuvre: Footprints, magic: Sparkles };

interface Props extends Pick<Tracking, 'setFocus'> {
  view: PhaseView;
  current: boolean;
  firstBlows: boolean;
  /** One side has won, so it is no news that the rest cannot act. */
  isDecided: boolean;
}

const Phase = memo(({ view, current, firstBlows, isDecided, setFocus }: Props) => {
  const { phase, waiting } = view;
  const entries = view.entries.filter(({ state }) => !isDecided || state !== 'unable');
  return (
    <li
      className={styles.phase}
      style={{
        flexGrow: entries.reduce(
          (room, { name, reason }) => room + Math.min(18, name.length) + (reason?.length ?? 0),
          8,
        ),
      }}
      aria-current={current ? 'step' : undefined}
    >
      <div className="row">
        <MemoIcon of={ICONS[phase]} size={15} />
        <span className="grow clip">
          {PHASE_NAMES[phase]}
          {current && phase === 'melee' && firstBlows && ': first blows'}
        </span>
        <span className="small nowrap">
          {waiting > 0 && waiting}
          {waiting > 0 && current && <span className="wide-only"> to act</span>}
        </span>
      </div>
      <p>
        {entries.map(({ id, name, state, reason }) => (
          <button
            key={id}
            type="button"
            className={styles[state]}
            title={state === 'acted' ? 'Has acted' : undefined}
            onClick={() => setFocus({ id, alone: false })}
          >
            <span className="clip">{name}</span>
            {state === 'later' && ' (after)'}
            {reason && ` (${reason})`}
          </button>
        ))}
      </p>
    </li>
  );
});

export function PhaseStrip({ fight, setFocus }: Tracking) {
  const { round, phases, firstBlows } = fight;
  return (
    <section className={classes('row', styles.phases)} aria-label="Phases">
      <h2 className="nowrap">{round > 0 ? `Round ${round}` : 'Ready'}</h2>
      <ol>
        {phases.map((view) => (
          <Phase
            key={view.phase}
            current={round > 0 && view.phase === fight.phase}
            isDecided={Boolean(fight.verdict)}
            {...{ view, firstBlows, setFocus }}
          />
        ))}
      </ol>
    </section>
  );
}
