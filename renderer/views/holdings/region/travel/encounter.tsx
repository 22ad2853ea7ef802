import type { EncounterView } from '#shared/contract/travel';
import { useAction } from '../../../../actions/bindings';
import { act } from '../../../../data/commands';
import { openFight } from '../../../../data/position';
import { Button } from '../../../../ui/button';
import { Section } from '../../../../ui/view';
import { RoomForecast } from '../../../../widgets/forecast/forecasts';
import { MeetingSteps } from '../../explore/meeting';

export function Encounter({ fightId, text, meeting }: EncounterView) {
  const fight = () => act('fight.begin', { fightId }, { onDone: () => openFight(fightId) });
  useAction('room.fight', fight);
  useAction('travel.moveOn', () => act('travel.moveOn', {}));
  const moveOn = (
    <Button compact action="travel.moveOn">
      Move on
    </Button>
  );
  return (
    <Section title="Encounter" className="panel" tools={moveOn}>
      <b>{text}</b>
      <MeetingSteps roomId={null} meeting={meeting} fight={fight} />
      <RoomForecast fightId={fightId} />
    </Section>
  );
}
