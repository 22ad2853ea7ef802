import type { RegionView } from '#shared/contract/region';
import type { JourneyPlan, Outlook, TravelView } from '#shared/contract/travel';
import { count, listOf, percent } from '#shared/words';
import { act } from '../../../../data/commands';
import { openPlace } from '../../../../data/position';
import { Pill } from '../../../../ui/badges';
import { Button } from '../../../../ui/button';
import { Check } from '../../../../ui/choices';
import { classes } from '../../../../ui/classes';
import { Section } from '../../../../ui/view';
import { HexNotes } from './here';
import styles from './travel.module.css';

function Figures({ miles, minutes, days, arrives, encounter, lost, rations, slowed }: Outlook) {
  const time = count(Math.max(1, Math.round(minutes / 60)), 'hour');
  return (
    <>
      <p className={classes('dim', styles.figures)}>
        {count(Math.round(miles), 'mile')} · {time}
        {days > 1 && ` over ${days} days`}
        <br />
        Arrives {arrives}
      </p>
      <div className="row wrap">
        <Pill>Encounter {percent(encounter)}</Pill>
        {lost !== null && <Pill>Lost {percent(lost)}</Pill>}
        {rations && rations.needed > 0 && (
          <Pill tone={rations.needed > rations.carried ? 'red' : 'green'}>
            {rations.needed > rations.carried
              ? `Needs ${count(rations.needed, 'ration')}, has ${rations.carried}`
              : `${rations.needed} of ${count(rations.carried, 'ration')}`}
          </Pill>
        )}
      </div>
      {slowed.length > 0 && <p className="warning">Slowed by {listOf(slowed)}.</p>}
    </>
  );
}

interface Props {
  region: RegionView;
  party: TravelView;
  plan: JourneyPlan;
}

export function Journey({ region, party, plan: { name, placeId, end, outlook } }: Props) {
  const open = placeId && (
    <Button compact aria-label={`Open ${name}`} onClick={() => openPlace(placeId)}>
      Open
    </Button>
  );
  return (
    <Section title="Journey" className="panel" tools={open}>
      <h2 className={styles.heading}>To {name}</h2>
      {typeof outlook === 'string' ? (
        <p className="warning">{outlook}</p>
      ) : (
        outlook.miles > 0 && <Figures {...outlook} />
      )}
      <div className={classes('row wrap small dim', styles.means)}>
        <Check value={party.mounted} onChange={(mounted) => act('travel.setMeans', { mounted })}>
          Mounted
        </Check>
        <Check value={party.boat} onChange={(boat) => act('travel.setMeans', { boat })}>
          With a boat
        </Check>
      </div>
      <HexNotes region={region} at={end} />
    </Section>
  );
}
