import { useState } from 'react';
import { dateOf } from '#shared/calendar';
import { dayOf } from '#shared/clock';
import type { PlacePage } from '#shared/contract/town';
import { count } from '#shared/words';
import { useCalendar } from '../../../data/calendar';
import { openJournal } from '../../../data/position';
import { MoreButton } from '../../../ui/button';
import { Section } from '../../../ui/view';

const FIRST_SHOWN = 4;

function stayOf({ arrivedAt, leftAt }: PlacePage['visits'][number]): string {
  if (leftAt === null) return 'still here';
  const nights = dayOf(leftAt) - dayOf(arrivedAt);
  return nights > 0 ? count(nights, 'night') : 'left that day';
}

export function Visits({ visits }: Pick<PlacePage, 'visits'>) {
  const calendar = useCalendar();
  const [all, setAll] = useState(false);
  return (
    <Section title="Visits">
      {visits.length === 0 && <p className="dim">The party has not been here.</p>}
      {(all ? visits : visits.slice(0, FIRST_SHOWN)).map((visit) => (
        <div key={visit.id} className="row baseline">
          <span className="grow">
            {dateOf(calendar, visit.arrivedAt)} <span className="dim small">{stayOf(visit)}</span>
          </span>
          <button
            type="button"
            className="link small nowrap"
            onClick={() => openJournal('night', visit.night)}
          >
            Game night {visit.night}
          </button>
        </div>
      ))}
      {!all && visits.length > FIRST_SHOWN && (
        <MoreButton onClick={() => setAll(true)}>Show all {visits.length}</MoreButton>
      )}
    </Section>
  );
}
