import { Moon } from 'lucide-react';
import { momentOf } from '#shared/calendar';
import { DAY, dayOf, duration, HOUR, timeOf } from '#shared/clock';
import { useCalendar } from '../../data/calendar';
import { act, send } from '../../data/commands';
import { Button } from '../../ui/button';
import { Dialog, useClose } from '../../ui/dialog';
import { Field, Form, numeric, useDraft } from '../../ui/form';

export function ClockDialog({ minute }: { minute: number }) {
  const close = useClose();
  const { draft, bind } = useDraft({ day: String(dayOf(minute)), time: timeOf(minute) });
  return (
    <Dialog title={momentOf(useCalendar(), minute)} light>
      <div className="row wrap">
        <Button icon={Moon} autoFocus onClick={() => act('clock.rest', {}).then(close)}>
          Rest for the night
        </Button>
        {[10, HOUR, DAY, 7 * DAY].map((minutes) => (
          <Button key={minutes} onClick={() => act('clock.pass', { minutes }).then(close)}>
            {duration(minutes)}
          </Button>
        ))}
      </div>
      <p className="dim small">
        A night’s rest, and each whole day that passes, restores mana and some Hits. Spells return
        at dawn, and wounds mend by the clock.
      </p>
      <Form
        submit={() => send('clock.set', { day: numeric(draft.day), time: draft.time })}
        onDone={close}
        action="Set the clock"
      >
        <div className="columns">
          <Field label="Day" {...bind('day')} />
          <Field label="Time" {...bind('time')} />
        </div>
      </Form>
    </Dialog>
  );
}
