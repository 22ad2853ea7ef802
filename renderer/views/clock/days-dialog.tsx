import { Bell, Coins } from 'lucide-react';
import { dateOf, momentOf, readDays } from '#shared/calendar';
import type { DaysPlan, DaysPreview, Practitioner } from '#shared/contract/calendar';
import type { Input, Output } from '#shared/contract/index';
import { STAT_NAMES, STATS } from '#shared/terms';
import { count } from '#shared/words';
import { useCalendar } from '../../data/calendar';
import { send, undo } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Check, optionsOf, Segments, Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { ClosingFoot, Dialog, showDialog, useClose } from '../../ui/dialog';
import { Field, FormDialog, numericOrNull, useDraft } from '../../ui/form';
import { Lines } from '../../ui/log-line';
import { Section } from '../../ui/view';
import styles from './days-dialog.module.css';

type Work = DaysPlan['work'][number];

const STAT_OPTIONS = [[null, 'No stat'], ...optionsOf(STATS, STAT_NAMES)] as const;

function Summary({ title, lines }: Output<'clock.days'>) {
  const close = useClose();
  return (
    <Dialog title={title} light>
      <div className={classes('stack tight', styles.daysSummary)}>
        <Lines lines={lines} />
      </div>
      <ClosingFoot label="Done">
        <Button onClick={() => undo().then(close)}>Undo</Button>
      </ClosingFoot>
    </Dialog>
  );
}

interface WorkerProps {
  who: Practitioner;
  work: Work | undefined;
  pay: string | undefined;
  onChange: (work: Work | undefined) => void;
}

function Worker({ who, work, pay, onChange }: WorkerProps) {
  return (
    <div className={styles.worker}>
      <b className="clip">{who.name}</b>
      <Select
        bare
        label={`${who.name}’s task`}
        options={[
          [null, 'No work'],
          ...who.tasks.map(({ task, rank }) => [task, `${task} (${rank})`] as const),
        ]}
        value={work?.task ?? null}
        onChange={(name) => {
          const chosen = who.tasks.find(({ task }) => task === name);
          onChange(chosen && { characterId: who.id, task: chosen.task, stat: chosen.stat });
        }}
      />
      {work && (
        <>
          <Select
            bare
            label={`${who.name}’s stat`}
            options={STAT_OPTIONS}
            value={work.stat}
            onChange={(stat) => onChange({ ...work, stat })}
          />
          <span className="dim small">{pay}</span>
        </>
      )}
    </div>
  );
}

function Food({ rations, hungryDays }: NonNullable<DaysPreview['food']>) {
  return (
    <p className={hungryDays > 0 ? 'warning' : 'dim'}>
      {rations > 0 ? `The party eats ${count(rations, 'ration')}` : 'The party has no rations'}
      {hungryDays > 0 && `, and some go ${count(hungryDays, 'day')} without food`}. Downtime is
      spent in town, and uses none.
    </p>
  );
}

function Days({ plan: { practitioners, ...plan } }: { plan: Output<'clock.plan'> }) {
  const calendar = useCalendar();
  const { draft, bind, patch } = useDraft({
    ...plan,
    days: '7',
    travel: false,
    through: false,
    where: '',
    upkeep: plan.upkeep > 0 ? String(plan.upkeep) : '',
  });
  const input: Input<'clock.days'> = {
    ...draft,
    spent: draft.travel ? 'travel' : 'downtime',
    days: readDays(draft.days),
    upkeep: numericOrNull(draft.upkeep) ?? 0,
  };
  const { data: preview } = useData('clock.preview', { ...input, where: '' });

  return (
    <FormDialog
      title="Pass days"
      wide
      submit={(options) => send('clock.days', input, options)}
      onDone={(summary) => summary.halted || showDialog(<Summary {...summary} />)}
      action="Pass the days"
      foot={
        <span className="dim grow">{preview && `Until ${momentOf(calendar, preview.until)}`}</span>
      }
    >
      <div className="row top">
        <Field
          className={styles.spanOfDays}
          label="Days or weeks"
          {...bind('days')}
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <Segments
          label="Spent in"
          options={[
            [false, 'Downtime'],
            [true, 'Travel'],
          ]}
          {...bind('travel')}
        />
        <Field className="grow" label="Where (optional)" {...bind('where')} />
      </div>
      {preview?.food && <Food {...preview.food} />}
      {!draft.travel && practitioners.length > 0 && (
        <Section
          title="Practitioners’ work"
          tools={
            preview && (
              <span className="dim small">
                {preview.weeks > 0
                  ? `${count(preview.weeks, 'whole week')} of pay`
                  : 'Only whole weeks pay'}
              </span>
            )
          }
        >
          {practitioners.map((who) => (
            <Worker
              key={who.id}
              who={who}
              work={draft.work.find(({ characterId }) => characterId === who.id)}
              pay={preview?.pay.find(({ characterId }) => characterId === who.id)?.text}
              onChange={(work) =>
                patch({
                  work: practitioners.flatMap(
                    ({ id }) =>
                      (id === who.id
                        ? work
                        : draft.work.find(({ characterId }) => characterId === id)) ?? [],
                  ),
                })
              }
            />
          ))}
        </Section>
      )}
      <Section
        title="Upkeep"
        tools={
          Boolean(preview?.upkeep) && (
            <span className="dim small">{count(preview?.upkeep ?? 0, 'thaler')} in all</span>
          )
        }
      >
        <div className="columns">
          <Field label="Thalers a head each week" placeholder="None" {...bind('upkeep')} />
          <Segments
            label="Paid from"
            options={[
              ['each', 'Own purses'],
              ['party', 'The party’s purse'],
            ]}
            {...bind('paidBy')}
          />
        </div>
      </Section>
      {preview && preview.reminders.length + preview.money.length > 0 && (
        <Section title="Falling due on the way">
          {[...preview.money.entries()].map(([nth, { name, text }]) => (
            <div key={nth} className="row">
              <Coins size={14} className="dim" aria-hidden />
              <span className="grow">{name}</span>
              <span className="dim small">{text}</span>
            </div>
          ))}
          {preview.reminders.map(({ text, dueAt }) => (
            <div key={`${dueAt} ${text}`} className="row">
              <Bell size={14} className="warning" aria-hidden />
              <span className="grow">{text}</span>
              <span className="dim small nowrap">{dateOf(calendar, dueAt)}</span>
            </div>
          ))}
          {preview.reminders.length > 0 && (
            <Check value={!draft.through} onChange={(halts) => patch({ through: !halts })}>
              Halt at each reminder
            </Check>
          )}
        </Section>
      )}
    </FormDialog>
  );
}

export default function DaysDialog() {
  const { data: plan } = useData('clock.plan', {});
  return plan && <Days plan={plan} />;
}
