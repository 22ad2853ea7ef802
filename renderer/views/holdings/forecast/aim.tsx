import { useEffect, useRef } from 'react';
import type { Aim, Aiming } from '#shared/contract/holding-forecast';
import type { Input } from '#shared/contract/index';
import { capitalised, count } from '#shared/words';
import { act, type Sent, send } from '../../../data/commands';
import { finishJob, type Job, useJob } from '../../../data/jobs';
import { notify } from '../../../data/notices';
import { go } from '../../../data/position';
import { useLatest } from '../../../hooks/use-steady';
import { conductOf, dangerOf, successOf, useConduct } from './figures';
import styles from './forecast.module.css';

const MISSES = {
  'too easy': 'No number of residents makes it that hard. Try a higher level.',
  'too hard': 'No number of residents makes it that easy. Try a lower level, or other residents.',
};

function reportOf(aim: Aim, { recipe, forecast, miss }: NonNullable<Aiming['reached']>): string {
  const residents = count((recipe.garrison?.count ?? 0) + 1, 'resident');
  const figures = `${successOf(forecast)} · ${dangerOf(forecast)}, with ${residents}.`;
  return miss ? `${figures} ${MISSES[miss]}` : `${capitalised(aim)}: ${figures}`;
}

/** Aims while the GM fills in the form. Creating waits for that, unless the question changes first. */
export function useAim(draft: Input<'holding.create'> & { aim: Aim | null }) {
  const { conduct } = useConduct();
  const { level, style, seed, kindId } = draft;
  const aim = draft.stock ? draft.aim : null;
  const question = aim && conduct && { level, style, seed, kindId, aim, conduct };
  const job = useJob('forecast.aim', question);
  const latest = useLatest(draft);
  const waiting = useRef<(job: Job<Aiming> | null) => void>(null);
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (job.finished) waiting.current?.(job);
  }, [job]);
  useEffect(() => (asked === 'null' ? undefined : () => waiting.current?.(null)), [asked]);

  async function create(): Promise<Sent<number>> {
    if (!aim) return send('holding.create', draft);
    const ending = Promise.withResolvers<Job<Aiming> | null>();
    waiting.current = ending.resolve;
    const reached = (job.finished ? job : await ending.promise)?.data?.reached;
    if (!reached) return { kind: 'cancelled' };
    const sent = await send('holding.create', { ...latest.current, ...reached.recipe });
    if (sent.kind === 'done') notify({ text: reportOf(aim, reached) });
    return sent;
  }
  return { job, create };
}

/** A Holding of the party's level, and a fair one for it unless there is no party yet. */
export async function generateHolding(): Promise<void> {
  const level = (await act('holdings.atlas', {}))?.value.partyLevel;
  const fights = (await act('forecast.settings', {}))?.value;
  const course = (await act('course.settings', {}))?.value;
  if (!level || !fights || !course) return;
  const conduct = conductOf(fights, course);
  notify({ text: 'Finding a fair number of residents for this party…' });
  const reached = (await finishJob('forecast.aim', { level, aim: 'fair', conduct }))?.reached;
  notify(null);
  const done = await act('holding.create', { level, ...reached?.recipe });
  if (!done) return;
  go({ view: 'holdings', holdingId: done.value, roomId: null, mode: 'stock' });
  if (reached && fights.shown) notify({ text: reportOf('fair', reached) });
}

export function AimReport({ aim, job: { data, problem, stale } }: { aim: Aim; job: Job<Aiming> }) {
  const reached = stale ? null : data?.reached;
  return (
    <div className={styles.aim} role="status">
      {problem || reached ? (
        <p className={problem || reached?.miss ? 'warning' : undefined}>
          {reached ? reportOf(aim, reached) : problem}
        </p>
      ) : (
        <label className="stack tight dim">
          Playing it out with more residents and with fewer…
          <progress value={stale ? 0 : data?.progress} />
        </label>
      )}
    </div>
  );
}
