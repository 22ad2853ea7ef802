import { Bell } from 'lucide-react';
import { dayOf } from '#shared/clock';
import { useData } from '../../data/queries';
import { Section } from '../../ui/view';
import { Name } from './name';
import { asSentence, inDays, paceOf, Steps } from './plan-words';

const MOST = 3;

/** What the world will do in the `days` of a journey: the most pressing plans, and what will halt it. */
export function Meanwhile({ days }: { days: number }) {
  const now = useData('campaign.overview', {}).data?.minute ?? 0;
  const { data: reminders = [] } = useData('reminder.ahead', { days });
  const { data: plans = [] } = useData('factionPlan.pressing', {});
  if (plans.length + reminders.length === 0) return null;
  return (
    <Section title="Meanwhile" className="panel">
      {plans.map((plan) => (
        <div key={plan.id}>
          <p className="row">
            <Name subject={{ type: 'note', id: plan.noteId }} className="grow">
              {plan.who}
            </Name>
            <Steps plan={plan} />
          </p>
          <p className="dim small">
            {asSentence(plan.goal)} {paceOf(plan)}
          </p>
        </div>
      ))}
      {reminders.slice(0, MOST).map(({ text, dueAt }) => (
        <p key={`${dueAt} ${text}`} className="row baseline small">
          <Bell size={12} className="warning" aria-hidden />
          <span>
            {text} <span className="dim">· halts the way {inDays(dayOf(dueAt) - dayOf(now))}</span>
          </span>
        </p>
      ))}
    </Section>
  );
}
