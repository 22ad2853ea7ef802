// "What would this house rule do to my party?"
import type { Forecast, Ground } from '#shared/contract/lab';
import type { HouseRules } from '#shared/domain/house-rules';
import { RULE_NOTES, ruleValue } from '#shared/rule-notes';
import { listOf, signed } from '#shared/words';
import { act, undo } from '../../data/commands';
import { type Job, useJob } from '../../data/jobs';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { Button, classes } from '../../ui/button';
import { Select } from '../../ui/choices';
import { Empty, Section } from '../../ui/view';
import { certainty, Outlook } from '../forecast/figures';
import { Tactics } from '../forecast/forecast-dialog';
import { useBench } from './bench';
import { TRIED_RULES, TrialRules } from './trial-rules';

interface ColumnProps {
  title: string;
  job: Job<Forecast>;
  tried: HouseRules;
  own: HouseRules;
  gold?: boolean;
}

function Column({ title, job: { data, stale, problem }, tried, own, gold }: ColumnProps) {
  const changed = TRIED_RULES.filter((name) => tried[name] !== own[name]);
  const changes = listOf(
    changed.map((name) => `${RULE_NOTES[name].label}: ${ruleValue(name, tried)}`),
  );
  async function adopt() {
    const text = 'Adopted. A fight that has begun, or has rules of its own, keeps them.';
    if (await act('rules.set', tried)) notify({ text, offer: { label: 'Undo', run: undo } });
  }
  const button = changed.length > 0 && (
    <Button compact gold={gold} onClick={adopt}>
      Adopt these rules
    </Button>
  );
  return (
    <Section title={title} tools={button} className={classes('card', stale && 'stale')}>
      <p className="clip" title={changes}>
        {changes || 'Your house rules as they stand'}
      </p>
      {data && <Outlook forecast={data} />}
      <p className={problem ? 'problem' : 'dim small'}>
        {problem ?? (data && !stale ? certainty(data) : 'Playing it out…')}
      </p>
    </Section>
  );
}

function difference(a: Forecast, b: Forecast): string {
  const margin = Math.hypot(a.margin, b.margin);
  const shift = (from: number, to: number) =>
    Math.abs(to - from) > margin
      ? `${signed(Math.round((to - from) * 100))} points`
      : 'no clear change';
  return `From A to B: winning, ${shift(a.endings.win, b.endings.win)}; a death, ${shift(a.anyDeath, b.anyDeath)}.`;
}

function Trial({ of, own }: { of: Ground; own: HouseRules }) {
  const trials = useBench((bench) => bench.trials);
  const [a, b] = [
    { ...own, ...trials[0] },
    { ...own, ...trials[1] },
  ];
  const [first, second] = [
    useJob('forecast.run', { of, rules: a }),
    useJob('forecast.run', { of, rules: b }),
  ];
  const isSame = TRIED_RULES.every((name) => a[name] === b[name]);
  return (
    <>
      <div className="columns">
        <Column title="Rules A" job={first} tried={a} own={own} />
        <Column title="Rules B" job={second} tried={b} own={own} gold />
      </div>
      <p role="status">
        {isSame
          ? 'Change a rule below to see what it would do.'
          : first.data && second.data && !first.stale && !second.stale
            ? difference(first.data, second.data)
            : 'Playing it out…'}
      </p>
      <div className="stack trial-rules">
        <TrialRules sets={[a, b]} />
        {first.data && (
          <Section title="What both assume">
            <Tactics forecast={first.data} />
          </Section>
        )}
      </div>
    </>
  );
}

export function TrialPage() {
  const { data: fights } = useData('lab.fights', {});
  const own = useData('rules.view', {}).data?.rules;
  const wanted = JSON.stringify(useBench((bench) => bench.ground));
  if (!fights || !own) return null;
  const index = Math.max(
    0,
    fights.findIndex(({ of }) => JSON.stringify(of) === wanted),
  );
  const chosen = fights[index];
  if (!chosen) {
    return (
      <Empty
        title="What would this house rule do to my party?"
        text="Prepare a fight or stock a room, and it is played out here under two sets of rules."
      >
        <Button gold action="fight.new">
          Prepare a fight
        </Button>
      </Empty>
    );
  }
  return (
    <>
      <Select
        bare
        label="Fight"
        options={fights.map(({ label }, i) => [i, label])}
        value={index}
        onChange={(i) => useBench.setState({ ground: fights[i]?.of ?? null })}
      />
      <Trial of={chosen.of} own={own} />
    </>
  );
}
