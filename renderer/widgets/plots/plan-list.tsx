import { StepForward } from 'lucide-react';
import type { FactionPlanView } from '#shared/contract/plots';
import { act, remove } from '../../data/commands';
import { Pill } from '../../ui/badges';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { Name } from './name';
import { PlanDialog } from './plan-dialog';
import { inDays, paceOf, Steps } from './plan-words';
import styles from './plots.module.css';

/** Its pace, and its next reminder unless that would only say the goal again. */
function outlookOf(plan: FactionPlanView): string {
  const { coming, steps, daysToNext } = plan;
  if (!coming || !steps[coming.step - 1]) return paceOf(plan);
  const { step, days, text } = coming;
  if (days === null) return `${paceOf(plan)} At step ${step}: ${text}`;
  return `${days === daysToNext ? '' : `${paceOf(plan)} `}Halts time ${inDays(days)}: ${text}`;
}

function Row({ plan, named }: { plan: FactionPlanView; named: boolean }) {
  const { id, noteId, who, goal, taken, complete, nearlyDue } = plan;
  const stepTo = (taken: number) => act('factionPlan.setTaken', { id, taken });
  return (
    <li className={classes('row', styles.entry)} aria-label={goal}>
      <div className="grow">
        <p className="row wrap">
          {named && <Name subject={{ type: 'note', id: noteId }}>{who}</Name>}
          <b>{goal}</b>
          {nearlyDue && <Pill tone="gold">Nearly due</Pill>}
        </p>
        <p className="dim small">{outlookOf(plan)}</p>
      </div>
      <Steps plan={plan} />
      {!complete && (
        <IconButton
          icon={StepForward}
          label={`Advance: ${goal}`}
          onClick={() => stepTo(taken + 1)}
        />
      )}
      <Menu
        label={`More for ${goal}`}
        items={[
          ['Change…', () => showDialog(<PlanDialog {...{ noteId, who, plan }} />)],
          taken > 0 && ['Step back', () => stepTo(taken - 1)],
          taken > 1 && ['Begin again', () => stepTo(0)],
          ['Delete', () => remove('the plan', 'factionPlan.remove', { id })],
        ]}
      />
    </li>
  );
}

/** `named` says whose each is. */
export function PlanList({ plans, named = false }: { plans: FactionPlanView[]; named?: boolean }) {
  return (
    plans.length > 0 && (
      <ul>
        {plans.map((plan) => (
          <Row key={plan.id} plan={plan} named={named} />
        ))}
      </ul>
    )
  );
}
