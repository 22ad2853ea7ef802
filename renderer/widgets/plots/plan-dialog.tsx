import { readDays } from '#shared/calendar';
import type { FactionPlanView } from '#shared/contract/plots';
import { PLAN_LENGTHS } from '#shared/domain/plots';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Segments } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Field, FormDialog, useDraft } from '../../ui/form';
import { Picker } from '../../ui/picker';
import styles from './plots.module.css';

const LENGTHS = PLAN_LENGTHS.map((length): [number, string] => [length, String(length)]);

interface Props {
  noteId: number;
  who: string;
  plan?: FactionPlanView;
}

export function PlanDialog({ noteId, who, plan }: Props) {
  const { draft, bind, patch } = useDraft({
    goal: plan?.goal ?? '',
    length: plan?.steps.length ?? 6,
    everyDays: plan ? String(plan.everyDays ?? '') : '7',
    reminders: plan?.steps ?? [],
  });
  const steps = Array.from({ length: draft.length }, (_, at) => draft.reminders[at] ?? '');
  return (
    <FormDialog
      title={`A plan for ${who}`}
      submit={() =>
        send('factionPlan.save', {
          id: plan?.id ?? null,
          noteId,
          goal: draft.goal,
          steps,
          everyDays: draft.everyDays.trim() ? readDays(draft.everyDays) : null,
        })
      }
      action={plan ? 'Change the plan' : 'Start the plan'}
    >
      <Field label="Goal" placeholder="Buys the causeway" {...bind('goal')} autoFocus />
      <div className="columns">
        <Segments label="Steps" options={LENGTHS} {...bind('length')} />
        <Field label="Days between steps" placeholder="By hand" {...bind('everyDays')} />
      </div>
      <div className="stack tight">
        <p className="dim small">Time halts at a step that has a reminder, and at the last.</p>
        {[...steps.keys()].map((at) => (
          <div key={at} className="row top">
            <span className={classes('dim', styles.stepNumber)} aria-hidden>
              {at + 1}
            </span>
            <Field
              bare
              className="grow"
              label={`Reminder at step ${at + 1}`}
              name={`steps.${at}`}
              placeholder={at === steps.length - 1 ? draft.goal || 'The goal' : 'No reminder'}
              value={steps[at] ?? ''}
              onChange={(text) =>
                patch({ reminders: Object.assign([...draft.reminders], { [at]: text }) })
              }
            />
          </div>
        ))}
      </div>
    </FormDialog>
  );
}

export function WhosePlan() {
  const { data: subjects = [] } = useData('rumour.subjects', {});
  const begin = (noteId: number, who: string) => showDialog(<PlanDialog {...{ noteId, who }} />);
  async function found(title: string) {
    const note = await act('note.create', { title, kind: 'faction' });
    if (note) begin(note.value, title);
  }
  return (
    <Picker
      title="Whose plan is it?"
      placeholder="A faction, a person or a plot"
      choices={subjects
        .filter(({ subject }) => subject.type === 'note')
        .map(({ subject: { id }, name, detail }) => ({
          id,
          label: name,
          note: detail,
          run: () => begin(id, name),
        }))}
      fromQuery={(title) =>
        title ? { id: 'new', label: `New faction “${title}”`, run: () => found(title) } : null
      }
    />
  );
}
