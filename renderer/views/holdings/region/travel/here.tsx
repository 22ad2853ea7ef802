import type { RegionView } from '#shared/contract/region';
import type { TravelView } from '#shared/contract/travel';
import type { Point } from '#shared/map/squares';
import { nearestHex } from '#shared/region/model';
import { act } from '../../../../data/commands';
import { go, openPlace } from '../../../../data/position';
import { Button } from '../../../../ui/button';
import { classes } from '../../../../ui/classes';
import { showDialog } from '../../../../ui/dialog';
import { Section } from '../../../../ui/view';
import PlunderDialog from '../../../../widgets/plunder/plunder-dialog';
import { Step } from '../../explore/step';
import { usePlace } from '../../use-place';
import styles from './travel.module.css';

const notesAt = ({ grid, notes }: RegionView, at: Point): string | undefined =>
  notes.find(({ hex }) => grid && hex === nearestHex(grid, at))?.notes;

export function HexNotes({ region, at }: { region: RegionView; at: Point }) {
  const notes = notesAt(region, at);
  return notes ? <p className={classes('dim small', styles.notes)}>{notes}</p> : null;
}

const explore = (holdingId: number) => go({ holdingId, roomId: null, mode: 'explore' });

interface Props {
  region: RegionView;
  party: TravelView;
  /** It has somewhere else to go, so nothing here is the likely step. */
  isLeaving: boolean;
}

function AtPlace({ party, isLeaving }: Props) {
  const { placeId, isInTown, troveId, holdingId } = party;
  const place = usePlace(placeId);
  if (!place) return null;
  const toEnter = place.holdings.find(({ id, trove }) =>
    holdingId ? id === holdingId : !isInTown && trove !== 'safe' && trove !== 'carried',
  );
  const secures = isInTown && !holdingId && troveId;
  if (isLeaving && !secures) return null;
  const likely = (is: unknown) => (is && !isLeaving ? 'trove' : null);
  return (
    <Section title={isInTown ? 'In town' : 'At this place'} className="panel">
      <h2 className={classes(styles.heading, styles.figures)}>{place.name}</h2>
      <div className={classes('row wrap', styles.ways)}>
        {secures && (
          <Step kind={likely(true)} run={() => showDialog(<PlunderDialog troveId={secures} />)}>
            Bring the Trove to safety…
          </Step>
        )}
        {place.holdings.map((holding) => (
          <Step key={holding.id} kind={likely(holding === toEnter)} run={() => explore(holding.id)}>
            {holding.hasParty ? 'Back into' : 'Explore'} {holding.name}
          </Step>
        ))}
        <Step kind={likely(isInTown && !secures && !toEnter)} run={() => openPlace(place.id)}>
          {isInTown ? 'Go into town' : 'Open its page'}
        </Step>
      </div>
    </Section>
  );
}

/** What there is to know and do where the party stands. */
export function Here(props: Props) {
  const { region, party } = props;
  return (
    <>
      {party.believed && (
        <Section title="Lost" className="panel">
          <p className="dim small">
            The players do not know. Their map shows the party at the question mark.
          </p>
          <div>
            <Button compact action="travel.findWay">
              They find their bearings
            </Button>
          </div>
        </Section>
      )}
      {region.troves
        .filter(({ id }) => party.trovesHere.includes(id))
        .map(({ id, name }) => (
          <Section key={id} title="Lying here" className="panel">
            <b>The Trove of {name}</b>
            <div>
              <Step kind="loot" run={() => act('trove.take', { id })}>
                Take the Trove
              </Step>
            </div>
          </Section>
        ))}
      <AtPlace {...props} />
      {notesAt(region, party.at) && (
        <Section title="In this hex" className="panel">
          <HexNotes region={region} at={party.at} />
        </Section>
      )}
    </>
  );
}
