import { useData } from '../../data/queries';
import { Section } from '../../ui/view';
import { ATTITUDE_NAMES } from './attitudes';
import { Name } from './name';

/** What waits at the end of a journey, and what the players believe of it. */
export function There({ placeId }: { placeId: number }) {
  const place = useData('holdings.atlas', {}).data?.places.find(({ id }) => id === placeId);
  const { data: people = [] } = useData('people.at', { placeId });
  const heard = (useData('rumour.list', {}).data ?? []).filter(
    ({ leadsTo, heardAt }) => leadsTo === placeId && heardAt !== null,
  );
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
