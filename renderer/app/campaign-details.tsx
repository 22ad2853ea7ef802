import { dayOf } from '#shared/clock';
import type { Overview } from '#shared/contract/campaign';
import { useCalendar } from '../data/calendar';
import { send } from '../data/commands';
import { Field, FormDialog, numeric, useDraft } from '../ui/form';

export function CampaignDetails({ overview }: { overview: Overview }) {
  const asksDay = useCalendar().months.length === 0 && overview.firstNight;
  const { draft, bind } = useDraft({
    name: overview.name,
    night: String(overview.night),
    day: String(dayOf(overview.minute)),
  });
  return (
    <FormDialog
      title="Campaign"
      submit={() =>
        send('campaign.update', {
          name: draft.name,
          night: numeric(draft.night),
          day: asksDay ? numeric(draft.day) : undefined,
        })
      }
      action="Done"
    >
      <Field label="Campaign name" {...bind('name')} autoFocus />
      <div className="columns">
        <Field label="Game night" {...bind('night')} />
        {asksDay && <Field label="Day in the world" {...bind('day')} />}
      </div>
      <p className="dim small">
        A new number renames this game night, with all that has happened on it.{' '}
        {asksDay
          ? 'A new day moves the start of the campaign, and no time passes.'
          : 'To change the date in the world, click the clock.'}
      </p>
    </FormDialog>
  );
}
