import { Dices } from 'lucide-react';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Section } from '../../ui/view';
import { NewNote } from '../journal/new-note';
import { ATTITUDE_OPTIONS } from './attitudes';
import { Name } from './name';
import { asSentence, paceOf, Steps } from './plan-words';
import styles from './plots.module.css';
import { RumourDialog } from './rumour-dialog';
import { RumourList } from './rumour-list';

export function PeopleHere({ placeId }: { placeId: number }) {
  const { data: people } = useData('people.at', { placeId });
  const { data: plans = [] } = useData('factionPlan.list', {});
  return (
    <Section
      title="People"
      tools={
        <Button
          compact
          aria-label="Add a person or faction"
          onClick={() => showDialog(<NewNote placeId={placeId} />)}
        >
          Add…
        </Button>
      }
    >
      {people?.length === 0 && <p className="dim small">Nobody of note lives here yet.</p>}
      <ul>
        {people?.map(({ id, kind, title, attitude, about }) => (
          <li key={id} className={styles.entry} aria-label={title}>
            <div className="row">
              <div className="row wrap grow">
                <Name subject={{ type: 'note', id }}>{title}</Name>
                {kind === 'faction' && <Pill>Faction</Pill>}
              </div>
              <Select
                bare
                quiet
                className="nowrap"
                label={`Attitude of ${title}`}
                options={ATTITUDE_OPTIONS}
                value={attitude}
                onChange={(attitude) => act('note.update', { id, attitude })}
              />
            </div>
            {about && kind !== 'faction' && (
              <p className="dim small clamp" title={about}>
                {about}
              </p>
            )}
            {plans
              .filter(({ noteId, complete }) => noteId === id && !complete)
              .map((plan) => (
                <p key={plan.id} className="row dim small">
                  <span className="grow">
                    {asSentence(plan.goal)} {paceOf(plan)}
                  </span>
                  <Steps plan={plan} />
                </p>
              ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface RumoursProps {
  place: { id: number; name: string; town: boolean };
}

/** A new one is told in a town, and is about any other place. */
export function RumoursHere({ place: { id, name, town } }: RumoursProps) {
  const { data: rumours } = useData('rumour.list', {});
  if (!rumours) return null;
  const told = rumours.filter(({ placeId }) => placeId === id || (town && placeId === null));
  const elsewhere = rumours.filter((rumour) => rumour.leadsTo === id && !told.includes(rumour));
  const fresh = town
    ? { placeId: id }
    : { about: { subject: { type: 'place', id }, name } as const };
  return (
    <Section
      title="Rumours"
      tools={
        <>
          {told.some(({ heardAt }) => heardAt === null) && (
            <Button compact icon={Dices} onClick={() => act('rumour.roll', { placeId: id })}>
              Hear one
            </Button>
          )}
          <Button
            compact
            aria-label="Add a rumour"
            onClick={() => showDialog(<RumourDialog {...fresh} />)}
          >
            Add…
          </Button>
        </>
      }
    >
      {told.length + elsewhere.length === 0 && (
        <p className="dim small">Nothing is said here, or of this place.</p>
      )}
      <RumourList rumours={told} />
      {elsewhere.length > 0 && <h3 className="dim small">Said elsewhere of {name}</h3>}
      <RumourList rumours={elsewhere} />
    </Section>
  );
}
