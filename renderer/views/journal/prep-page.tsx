import { Link2, Play } from 'lucide-react';
import { momentOf } from '#shared/calendar';
import type { Overview } from '#shared/contract/campaign';
import type { OpenMatter, Prep } from '#shared/contract/journal';
import { runAction } from '../../actions/keys';
import { useCalendar } from '../../data/calendar';
import { openFight, openHolding, openJournal, openTrack } from '../../data/position';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Empty, Section, View } from '../../ui/view';
import { ReminderList } from '../../widgets/calendar/reminders';
import { Mention } from '../../widgets/journal/backlinks';
import { choosePlan, Plans } from '../../widgets/journal/plans';
import { OpenPlans, OpenRumours } from './open-plots';
import styles from './prep-page.module.css';

interface OpenListProps<Item> {
  title: string;
  items: Item[];
  open(item: Item): void;
}

function OpenList<Item extends OpenMatter>({ title, items, open }: OpenListProps<Item>) {
  return (
    items.length > 0 && (
      <Section title={title}>
        <ul>
          {items.map((item) => (
            <li key={item.id}>
              <Mention className="row wrap baseline" onClick={() => open(item)}>
                <b className="link clip">{item.name}</b>
                <span className="dim">{item.text}</span>
              </Mention>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

function AccomplishmentList({ accomplishments }: Pick<Prep, 'accomplishments'>) {
  const unplanned = accomplishments.filter(({ planned }) => !planned).length;
  return (
    <Section
      title="Accomplishments"
      tools={unplanned > 0 && <Pill tone="gold">{unplanned} with nothing planned</Pill>}
    >
      {[...Map.groupBy(accomplishments, ({ name }) => name)].map(([name, own]) => (
        <div key={name}>
          <h3 className="name">{name}</h3>
          <ul>
            {own.map(({ id, text, planned }) => (
              <li key={id} className={classes('row', styles.accomplishment)} aria-label={text}>
                <div className="row wrap grow">
                  {text}
                  <Plans accomplishmentId={id} />
                </div>
                {!planned && <span className="dim small nowrap">Nothing planned</span>}
                <Button compact icon={Link2} onClick={() => choosePlan(id)}>
                  Link
                </Button>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}

export function PrepPage({ overview: { night, playing, minute } }: { overview: Overview }) {
  const { data: prep } = useData('journal.prep', {});
  const plans = useData('factionPlan.list', {}).data?.filter(({ complete }) => !complete);
  const { data: rumours } = useData('rumour.list', {});
  const calendar = useCalendar();
  if (!prep || !plans || !rumours) return null;
  const { rising, stuck, fights, money, troves, accomplishments } = prep;
  return (
    <View
      title="What is open"
      subtitle={`${playing ? 'During' : 'Before'} game night ${night} · ${momentOf(calendar, minute)}`}
      tools={
        playing ? (
          <Button gold onClick={() => openJournal('night', night)}>
            Tonight’s page
          </Button>
        ) : (
          <Button gold icon={Play} action="night.next">
            Start the night
          </Button>
        )
      }
    >
      {[...Object.values(prep), plans, rumours].every((items) => items.length === 0) && (
        <Empty
          title="Nothing is waiting"
          text="Level-ups, Accomplishments to plan for, unfinished fights and Troves still out will be listed here."
        >
          <Button action="note.new">Write a note</Button>
          <Button action="holding.new">Make a Holding</Button>
        </Empty>
      )}
      <OpenList title="Waiting to rise" items={rising} open={({ id }) => openTrack(id)} />
      <OpenList title="Stuck at the top of a Tier" items={stuck} open={({ id }) => openTrack(id)} />
      <OpenList title="Unfinished fights" items={fights} open={({ id }) => openFight(id)} />
      <OpenList title="Money falling due" items={money} open={() => runAction('go.treasury')} />
      <OpenPlans plans={plans} />
      <OpenRumours rumours={rumours} />
      <OpenList
        title="Troves still out"
        items={troves}
        open={({ holdingId, roomId, inHand }) =>
          inHand || !holdingId ? runAction('plunder.bring') : openHolding(holdingId, roomId)
        }
      />
      <Section
        title="Reminders"
        tools={
          <Button compact action="reminder.new">
            New reminder
          </Button>
        }
      >
        <ReminderList />
      </Section>
      {accomplishments.length > 0 && <AccomplishmentList accomplishments={accomplishments} />}
    </View>
  );
}
