import { Swords } from 'lucide-react';
import type { HoldingView, RoomView } from '#shared/contract/holdings';
import { listOf } from '#shared/words';
import { runAction } from '../../../actions/keys';
import { Section } from '../../../ui/view';
import { RoomForecast } from '../../../widgets/forecast/forecasts';
import { whoLives } from '../who-lives';
import { Spoils } from './spoils';
import { Step } from './step';

function ResidentsHere({ room }: { room: RoomView }) {
  return (
    <Section title="Who is here" className="panel">
      <b>{listOf(room.residents.flatMap((group) => whoLives(group) ?? []))}</b>
      {room.living > 0 && <RoomForecast roomId={room.id} />}
      <div className="row wrap">
        <Step
          kind="residents"
          icon={Swords}
          action="room.fight"
          run={() => runAction('room.fight')}
        >
          {room.fightId ? 'Open fight' : 'Start fight'}
        </Step>
      </div>
    </Section>
  );
}

interface Props {
  holding: HoldingView;
  /** The room that the party stands in. */
  room: RoomView | undefined;
}

/** What is in front of the party, the most pressing first. Each part offers a `Step`. */
export function Front({ holding, room }: Props) {
  return (
    <>
      {room?.canFight && <ResidentsHere room={room} />}
      <Spoils holdingId={holding.id} />
    </>
  );
}
