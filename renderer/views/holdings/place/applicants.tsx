import { describeTerms } from '#shared/town-words';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/view';

export function Applicants({ placeId }: { placeId: number }) {
  const { data: applicants } = useData('hirelings.applicants', { placeId });
  return (
    <Section title="For hire this week">
      {applicants?.length === 0 && <p className="dim">Nobody is looking for work.</p>}
      {applicants?.map(({ key, name, summary, ...terms }) => (
        <article key={key} className="row" aria-label={name}>
          <div className="grow">
            <b>{name}</b> <span className="small">for {describeTerms(terms)}</span>
            <p className="dim small">{summary}</p>
          </div>
          <Button
            compact
            className="nowrap"
            aria-label={`Hire ${name}`}
            onClick={() => act('hirelings.hire', { placeId, key })}
          >
            Hire
          </Button>
        </article>
      ))}
    </Section>
  );
}
