import { Gem } from 'lucide-react';
import type { FightView } from '#shared/contract/combat';
import { capitalised, count, number } from '#shared/words';
import { useKeys } from '../../actions/bindings';
import { go, openHolding, openRoad } from '../../data/position';
import { Button } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { Lines } from '../../ui/log-line';
import { Section } from '../../ui/view';
import PlunderDialog from '../../widgets/plunder/plunder-dialog';
import styles from './summary.module.css';

interface SummaryProps {
  fight: FightView;
  summary: NonNullable<FightView['summary']>;
}

export function Summary({ fight, summary }: SummaryProps) {
  const { holdingId, roomId, trove, partyHasLeft } = fight;
  const away = fight.isOnTheRoad ? 'Back to the road' : 'All fights';

  function onward() {
    if (holdingId) openHolding(holdingId, partyHasLeft ? null : roomId);
    else if (fight.isOnTheRoad) openRoad();
    // Days later, Combat must not open on this.
    go({ fightId: null });
  }
  // Not Enter: one press too many would walk the party on, and show the players the next room.
  useKeys('Escape', onward);
  return (
    <>
      <div className="card row">
        <h2 className="grow">{summary.result}</h2>
        {trove && (
          <Button icon={Gem} onClick={() => showDialog(<PlunderDialog troveId={trove.id} />)}>
            Bring the Trove to safety
          </Button>
        )}
        <Button gold hint="Escape" onClick={onward}>
          {holdingId ? `Back to the ${partyHasLeft ? 'map' : 'room'}` : away}
        </Button>
      </div>
      <div className="columns">
        <Section title="The party, as it ended">
          <table className={styles.summaryTable}>
            <tbody>
              {summary.characters.map(({ id, name, from, to, unhurt, note }) => (
                <tr key={id}>
                  <th scope="row">
                    <b>{name}</b>
                  </th>
                  <td className="nowrap">
                    {unhurt
                      ? 'Unhurt'
                      : from === Math.max(0, to)
                        ? count(to, 'Hit')
                        : `${from} › ${number(to)} Hits`}
                  </td>
                  <td className={to <= 0 ? 'bad' : 'dim'}>{capitalised(note)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Section>
        <Section title="The others">
          {[...summary.monsters.entries()].map(([at, line]) => (
            <p key={at}>{line}</p>
          ))}
        </Section>
      </div>
      {summary.notable.length > 0 && (
        <Section title="Letters, wounds and deaths">
          <Lines lines={summary.notable} />
        </Section>
      )}
    </>
  );
}
