import { dateOf } from '#shared/calendar';
import { count, signed } from '#shared/words';
import { useCalendar } from '../../data/calendar';
import { remove } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { Section } from '../../ui/view';
import RecurringDialog from '../../widgets/town/recurring-dialog';

export function Recurring() {
  const { data: entries } = useData('recurring.list', {});
  const calendar = useCalendar();
  return (
    <Section
      title="Recurring entries"
      className="panel"
      tools={
        <Button compact action="recurring.new">
          Add…
        </Button>
      }
    >
      {entries?.length === 0 && (
        <p className="dim small">Rents, retinues and income from land are paid by the clock.</p>
      )}
      {entries?.map((entry) => {
        const { id, reason, thalers, holder, everyDays, due } = entry;
        return (
          <article key={id} aria-label={reason}>
            <div className="row">
              <span className="grow clip">{reason}</span>
              <b className={thalers > 0 ? 'nowrap good' : 'nowrap'}>{signed(thalers)}</b>
              <Menu
                label={`More for ${reason}`}
                items={[
                  ['Change…', () => showDialog(<RecurringDialog entry={entry} />)],
                  ['Delete', () => remove(reason, 'recurring.remove', { id })],
                ]}
              />
            </div>
            <p className="dim small">
              {holder} · every {count(everyDays, 'day')} ·{' '}
              {due ? `due ${dateOf(calendar, due.at)}` : 'lapsed with their death'}
            </p>
          </article>
        );
      })}
    </Section>
  );
}
