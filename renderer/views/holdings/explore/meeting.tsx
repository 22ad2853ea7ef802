import { Dices, Swords } from 'lucide-react';
import type { RoomView } from '#shared/contract/holdings';
import type { Input } from '#shared/contract/index';
import type { MeetingView } from '#shared/contract/meetings';
import { ATTITUDES, BAITS } from '#shared/domain/meeting';
import { listOf, percent } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { act, send } from '../../../data/commands';
import { complain } from '../../../data/notices';
import { go } from '../../../data/position';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { optionsOf } from '../../../ui/choices';
import { classes } from '../../../ui/classes';
import { numeric } from '../../../ui/form';
import { Inline } from '../../../ui/inline';
import { ChoiceMenu, Menu } from '../../../ui/menu';
import { Section } from '../../../ui/view';
import { RoomForecast } from '../../../widgets/forecast/forecasts';
import { fightIn } from '../fight-in';
import { whoLives } from '../who-lives';
import { useChosen } from './chosen';
import styles from './meeting.module.css';
import { Step } from './step';

type Rolled = NonNullable<MeetingView['rolled']>;

const SURPRISED = [
  [null, 'Nobody'],
  ['party', 'The party'],
] as const;

const spoken = (roomId: number | null) => ({ roomId, speakerId: useChosen.getState().characterId });

interface Strangers {
  /** Null on the road. */
  roomId: number | null;
  meeting: MeetingView | null;
  /** Their fight has been prepared, and is only opened. */
  isPrepared?: boolean;
  fight(): unknown;
}

function Fight({ meeting, isPrepared, fight: run }: Strangers) {
  const isLikely = !meeting || meeting.likely === 'fight';
  return (
    <Step kind={isLikely ? 'residents' : null} icon={Swords} action="room.fight" run={run}>
      {meeting?.rolled ? 'Fight' : isPrepared ? 'Open fight' : 'Start fight'}
    </Step>
  );
}

function Meet({ roomId, meeting }: { roomId: number | null; meeting: MeetingView }) {
  const run = () => act('meeting.roll', spoken(roomId));
  useAction('meeting.roll', run);
  return (
    <Step kind={meeting.likely ? 'residents' : null} icon={Dices} action="meeting.roll" run={run}>
      Meet them
    </Step>
  );
}

interface Props extends Strangers {
  meeting: MeetingView;
  rolled: Rolled;
}

function Facts({ roomId, meeting, rolled }: Props) {
  return (
    <div className={styles.facts}>
      <span className="dim">Surprised</span>
      <ChoiceMenu<Rolled['surprised']>
        label="Surprised"
        options={[...SURPRISED, ['residents', roomId ? 'The residents' : 'The strangers']]}
        value={rolled.surprised}
        onChange={(surprised) => act('meeting.set', { roomId, surprised })}
      />
      <span className="dim">Distance</span>
      <span className="row baseline">
        <Inline
          label="Distance, in feet"
          value={rolled.feet}
          save={(text) => send('meeting.set', { roomId, feet: numeric(text) })}
        />
        ft
      </span>
      <span className="dim">Reaction</span>
      <ChoiceMenu
        label="Reaction"
        options={optionsOf(ATTITUDES)}
        value={meeting.attitude ?? 'wary'}
        onChange={(attitude) => act('meeting.set', { roomId, attitude })}
      />
    </div>
  );
}

function Choices(props: Props) {
  const { roomId, meeting } = props;
  const { escape: away, isTalking } = props.rolled;
  const refuges = useData('flight.refuges', roomId ? { roomId, ofParty: true } : null).data ?? [];
  async function withdraw(how: Omit<Input<'meeting.withdraw'>, 'roomId'> = {}) {
    const done = await act('meeting.withdraw', { roomId, ...how });
    if (done?.value) go({ roomId: null });
    else if (done) complain('The party is caught before it can get away.');
  }
  const talk = () => act(isTalking ? 'meeting.react' : 'meeting.talk', spoken(roomId));
  useAction('meeting.talk', talk);
  useAction('meeting.withdraw', () => withdraw());
  return (
    <div className={classes('row wrap', styles.choices)}>
      <Fight {...props} />
      <Step kind={meeting.likely === 'talk' ? 'residents' : null} action="meeting.talk" run={talk}>
        {isTalking ? 'New reaction' : 'Talk'}
      </Step>
      <Button action="meeting.withdraw" title={away ? `${away.runner} rolls Physique` : undefined}>
        Withdraw{away && ` · ${percent(away.chance)}`}
      </Button>
      {(away || refuges.length > 1) && (
        <Menu
          label="Other ways to withdraw"
          items={[
            ...BAITS.map(
              (dropped) =>
                away &&
                ([
                  `Drop ${dropped} and run · ${percent(away.baitedChance)}`,
                  () => withdraw({ dropped }),
                ] as const),
            ),
            away && ['Nobody gives chase', () => withdraw({ chased: false })],
            ...refuges.map(
              ({ roomId: toRoomId, label }) =>
                [toRoomId ? `To room ${label}` : label, () => withdraw({ toRoomId })] as const,
            ),
          ]}
        />
      )}
    </div>
  );
}

/** What the party can do about those whom it meets, in a Holding or on the road. */
export function MeetingSteps(strangers: Strangers) {
  const { roomId, meeting } = strangers;
  const met = meeting?.rolled && { ...strangers, meeting, rolled: meeting.rolled };
  return met ? (
    <>
      <Facts {...met} />
      <Choices {...met} />
    </>
  ) : (
    <div className={classes('row wrap', styles.choices)}>
      {meeting && <Meet roomId={roomId} meeting={meeting} />}
      <Fight {...strangers} />
    </div>
  );
}

export function Meeting({ room }: { room: RoomView }) {
  return (
    <Section title="Who is here" className="panel">
      <b>{listOf(room.residents.flatMap((group) => whoLives(group) ?? []))}</b>
      <MeetingSteps
        roomId={room.id}
        meeting={room.meeting}
        isPrepared={room.fightId !== null}
        fight={() => fightIn(room)}
      />
      {room.living > 0 && <RoomForecast roomId={room.id} />}
    </Section>
  );
}
