import {
  Bed,
  CalendarDays,
  Clock,
  Footprints,
  Hourglass,
  type LucideIcon,
  Moon,
  Sunrise,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ActionId, actionOf } from '#shared/actions';
import { dateAt, momentOf } from '#shared/calendar';
import { HOUR, timeOf } from '#shared/clock';
import { useAction } from '../../actions/bindings';
import { useCalendar } from '../../data/calendar';
import { act, send } from '../../data/commands';
import { ActionKey, Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Dialog, showDialog, useClose } from '../../ui/dialog';
import { Field, Form, FormDialog, numericOrNull, useDraft } from '../../ui/form';
import { DateFields, dateFrom, draftOf } from '../../widgets/calendar/date-fields';
import styles from './clock-dialog.module.css';
import { CalendarDialog, DaysDialog } from './dialogs';
import { InTown } from './in-town';

function SetClock({ minute }: { minute: number }) {
  const calendar = useCalendar();
  const [date, setDate] = useState(draftOf(dateAt(calendar, minute)));
  const [time, setTime] = useState(timeOf(minute));
  return (
    <FormDialog
      title="Set the clock"
      submit={() => send('clock.set', { ...dateFrom(date), time })}
      action="Set the clock"
    >
      <div className="row top">
        <DateFields months={calendar.months} date={date} onChange={setDate} autoFocus />
        <Field className="short" label="Time" name="time" value={time} onChange={setTime} />
      </div>
      <p className="dim small">
        Wounds, spells, reminders and plans follow the clock, but nothing halts it, and nobody rests
        or earns.
      </p>
    </FormDialog>
  );
}

function AnySpan() {
  const { draft, bind } = useDraft({ hours: '', minutes: '' });
  const minutes =
    Math.round((numericOrNull(draft.hours) ?? 0) * HOUR) + (numericOrNull(draft.minutes) ?? 0);
  return (
    <Form submit={(options) => send('clock.pass', { minutes }, options)} onDone={useClose()}>
      <div className="row top">
        <Field bare className="grow" label="Hours" placeholder="Hours" {...bind('hours')} />
        <Field bare className="grow" label="Minutes" placeholder="Minutes" {...bind('minutes')} />
        <Button type="submit">Pass that long</Button>
      </div>
    </Form>
  );
}

type Step = [id: ActionId, icon: LucideIcon, run: () => unknown, note?: string];

function StepButton({ step, isFirst }: { step: Step; isFirst: boolean }) {
  const [id, Icon, run, note] = step;
  useAction(id, run);
  return (
    <button
      type="button"
      className={classes('row hoverable', styles.timeStep)}
      onClick={run}
      // biome-ignore lint/a11y/noAutofocus: a dialog must put the focus somewhere
      autoFocus={isFirst}
    >
      <Icon size={15} aria-hidden />
      <b className="nowrap">{actionOf(id).label}</b>
      <span className="dim small grow clip">{note}</span>
      <ActionKey of={id} />
    </button>
  );
}

export function ClockDialog({ minute }: { minute: number }) {
  const close = useClose();
  const calendar = useCalendar();
  const pass = (minutes: number) => () => act('clock.pass', { minutes }).then(close);
  const run = (name: 'clock.rest' | 'clock.shortRest' | 'clock.dawn') => () =>
    act(name, {}).then(close);
  const turnTo = (dialog: ReactNode) => () => {
    close();
    showDialog(dialog);
  };
  const steps: Step[] = [
    ['time.night', Moon, run('clock.rest'), 'Hits, mana and spells return'],
    ['time.shortRest', Bed, run('clock.shortRest'), 'Mana returns'],
    ['time.dawn', Sunrise, run('clock.dawn'), 'Spells return'],
    ['time.turn', Hourglass, pass(10)],
    ['time.hour', Hourglass, pass(HOUR)],
    ['time.days', Footprints, turnTo(<DaysDialog />)],
    ['time.calendar', CalendarDays, turnTo(<CalendarDialog />)],
    ['time.set', Clock, turnTo(<SetClock minute={minute} />)],
  ];
  return (
    <Dialog title={momentOf(calendar, minute)} light>
      <div>
        {steps.map((step, at) => (
          <StepButton key={step[0]} step={step} isFirst={at === 0} />
        ))}
      </div>
      <div>
        <AnySpan />
      </div>
      <InTown />
    </Dialog>
  );
}
