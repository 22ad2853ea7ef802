import { describeTerms } from '#shared/town-words';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import styles from './place.module.css';

export function Applicants({ placeId }: { placeId: number }) {
  const { data: applicants } = useData('hirelings.applicants', { placeId });
  return (
    <section
      className={classes('stack scrolls', styles.applicants)}
      aria-label="For hire this week"
    >
      {applicants?.length === 0 && (
        <p className="dim">Nobody else is looking for work this week.</p>
      )}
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
    </section>
  );
}
