import type { DoorView, Try } from '#shared/contract/exploring';
import type { RoomView } from '#shared/contract/holdings';
import { isShut, isUnfound } from '#shared/map/features';
import { DOOR_NAMES, type DoorTry } from '#shared/map/terms';
import { listOf } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Section } from '../../../ui/view';
import { moveParty } from '../move-party';
import { whoLives } from '../who-lives';
import styles from './front.module.css';
import { Step } from './step';
import { attempt, withOdds } from './tries';

const VERBS: Record<DoorTry, string> = { pick: 'Pick it', force: 'Force', listen: 'Listen' };

function whatIsBehind({ behindId, leadsTo }: DoorView, rooms: RoomView[]): string {
  const room = rooms.find(({ id }) => id === behindId);
  if (leadsTo || !room) return leadsTo ?? 'no room';
  const who = room.residents.flatMap((group) => whoLives(group) ?? []);
  const what = listOf([...who, ...(room.hasTrove ? ['the Trove'] : [])]);
  return `room ${room.key}, ${room.name}, with ${what || 'nobody in it'}`;
}

interface TryProps {
  door: DoorView;
  tried: DoorView['tries'][number];
  said?: string | undefined;
  kind?: 'door' | 'chosen' | null;
}

export function TryButton({ door: { id }, tried, said, kind = null }: TryProps) {
  const { how } = tried;
  const run = () => attempt('door.try', { id, how });
  useAction(`door.${how}`, run);
  return (
    <Step kind={kind} action={`door.${how}`} run={run}>
      {withOdds(VERBS[how], tried, said)}
    </Step>
  );
}

interface DoorProps {
  door: DoorView;
  rooms: RoomView[];
  /** Whether the door has stopped the party, or the GM has only picked it on the map. */
  kind: 'door' | 'chosen';
  /** For a secret door that the party stands near. */
  search?: (Try & { run(): unknown }) | null;
}

export function DoorTries({ door, rooms, kind, search }: DoorProps) {
  const { id, tries } = door;
  const shut = isShut(door);
  const searches = isUnfound(door) ? search : null;
  const opener = shut ? tries.find(({ how, chance }) => how !== 'listen' && chance > 0) : undefined;
  const name = (searches ?? opener ?? tries[0])?.name;
  const open = (withKey: boolean) => () => moveParty('door.open', { id, withKey });
  const hasLock = shut && door.door === 'locked';
  useAction('door.unlock', hasLock && open(true));
  useAction('door.open', shut && open(false));
  return (
    <>
      <p className="dim">Behind it: {whatIsBehind(door, rooms)}.</p>
      {name && <h3 className={classes('caption', styles.tries)}>{name} tries</h3>}
      <div className={classes('row wrap', styles.buttons)}>
        {searches && (
          <Step kind={searches.chance > 0 ? kind : null} action="explore.search" run={searches.run}>
            {withOdds('Search', searches, name)}
          </Step>
        )}
        {tries.map((tried) => (
          <TryButton
            key={tried.how}
            {...{ door, tried }}
            said={name}
            kind={tried === opener ? kind : null}
          />
        ))}
        {hasLock && <Button action="door.unlock">Use a key</Button>}
        {shut && (
          <Step
            kind={opener || searches?.chance ? null : kind}
            action="door.open"
            run={open(false)}
          >
            Just open it
          </Step>
        )}
      </div>
    </>
  );
}

export function DoorInFront({ where, ...props }: Omit<DoorProps, 'kind'> & { where: string }) {
  const { door } = props;
  const name = DOOR_NAMES[door.door];
  const article = door.door === 'arch' ? 'An' : 'A';
  return (
    <Section title={`The way ${where}`} className="panel">
      <p className={classes('name', styles.title)}>
        {door.opened ? `The ${name} is open` : `${article} ${name}`}
      </p>
      {door.text && <p>{door.text}</p>}
      <DoorTries {...props} kind="door" />
    </Section>
  );
}
