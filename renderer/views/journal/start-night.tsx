import { useState } from 'react';
import { dayOf } from '#shared/clock';
import type { Overview } from '#shared/contract/campaign';
import type { Attendee } from '#shared/contract/journal';
import { useCalendar } from '../../data/calendar';
import { send } from '../../data/commands';
import { openJournal, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { toggled } from '../../ui/choices';
import { Field, FormDialog, numeric, useDraft } from '../../ui/form';
import { Attendance } from './attendance';

/** As YYYY-MM-DD, in the GM's own time zone. */
const today = (): string => new Date().toLocaleDateString('sv');

interface Props {
  overview: Overview;
  number: number;
  party: Attendee[];
}

function StartForm({ overview, number, party }: Props) {
  const asksDay = useCalendar().months.length === 0 && overview.firstNight && !overview.playing;
  const { draft, bind } = useDraft({
    number: String(number),
    date: today(),
    day: String(dayOf(overview.minute)),
  });
  const [absentIds, setAbsentIds] = useState(party.filter((c) => !c.present).map((c) => c.id));
  return (
    <FormDialog
      title="Start a game night"
      submit={() =>
        send('night.start', {
          number: numeric(draft.number),
          date: draft.date,
          day: asksDay ? numeric(draft.day) : undefined,
          absentIds,
        })
      }
      onDone={(id) => usePosition.getState().view === 'journal' && openJournal('night', id)}
      action="Start"
      focusAction
    >
      <div className="columns">
        <Field label="Game night" {...bind('number')} />
        {asksDay && <Field label="Day in the world" {...bind('day')} />}
        <Field label="Played on" type="date" {...bind('date')} />
      </div>
      {overview.playing && <p className="dim small">This ends game night {overview.night}.</p>}
      {!overview.playing && number > overview.night && (
        <p className="dim small">
          Game night {overview.night} has had a fight, so it counts as played. To go on with it,
          type {overview.night} above.
        </p>
      )}
      {party.length > 0 && (
        <fieldset className="stack tight">
          <legend className="caption">Who is here</legend>
          <Attendance
            attendees={party.map((c) => ({ ...c, present: !absentIds.includes(c.id) }))}
            onChange={(id, present) => setAbsentIds(toggled(absentIds, id, !present))}
          />
          <p className="dim small">Only they join fights and share plunder, unless you say so.</p>
        </fieldset>
      )}
    </FormDialog>
  );
}

export default function StartNight({ overview }: { overview: Overview }) {
  const { data: next } = useData('night.next', {});
  return next && <StartForm overview={overview} {...next} />;
}
