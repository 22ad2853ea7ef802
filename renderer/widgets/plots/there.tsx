import { useData } from '../../data/queries';
import { Section } from '../../ui/view';
import { ATTITUDE_NAMES } from './attitudes';
import { Name } from './name';

/** What waits at the end of a journey, and what the players believe of it. */
export function There({ placeId }: { placeId: number }) {
  const { data: place } = useData('place.view', { id: placeId });
  const { data: people = [] } = useData('people.at', { placeId });
  const { data: heard = [] } = useData('rumour.heardOf', { placeId });
  if (!place || place.holdings.length + people.length + heard.length === 0) return null;
  return (
    <Section title="There" className="panel">
      {place.holdings.map(({ id, name, level, trove }) => (
        <p key={id} className="row baseline">
          <Name subject={{ type: 'holding', id }}>{name}</Name>
          <span className="dim small nowrap push">
            {trove === 'safe' ? 'Plundered' : `Level ${level}`}
          </span>
        </p>
      ))}
      {people.map(({ id, title, attitude }) => (
        <p key={id} className="row baseline">
          <Name subject={{ type: 'note', id }}>{title}</Name>
          <span className="dim small nowrap push">{attitude && ATTITUDE_NAMES[attitude]}</span>
        </p>
      ))}
      {heard.map(({ id, text, isTrue, placeName }) => (
        <p key={id} className="dim small">
          Heard{placeName && ` in ${placeName}`}, and {isTrue ? 'true' : 'false'}: “{text}”
        </p>
      ))}
    </Section>
  );
}
