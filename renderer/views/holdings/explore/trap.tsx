import type { TrapView } from '#shared/contract/exploring';
import { TRAP_STATES } from '#shared/map/terms';
import type { Subject } from '#shared/subject';
import { capitalised } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { act, send } from '../../../data/commands';
import { PillButton } from '../../../ui/badges';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { showDialog } from '../../../ui/dialog';
import { FormDialog } from '../../../ui/form';
import { Section } from '../../../ui/view';
import { AbilityList } from '../../../widgets/abilities/ability-list';
import { subjectsOf, useChooser } from '../../../widgets/effects/chooser';
import { moveParty } from '../move-party';
import styles from './front.module.css';
import { Step } from './step';
import { attempt, withOdds } from './tries';

function VictimsDialog({ id }: { id: number }) {
  const { chosen, fields, submit } = useChooser(
    { chosen: [] },
    { submit: (some) => send('trap.spring', { id, subjects: subjectsOf(some) }) },
  );
  return (
    <FormDialog title="Spring the trap" submit={submit} action={`Spring it on ${chosen.length}`}>
      {fields}
    </FormDialog>
  );
}

export function TrapStates({ trap: { id, state } }: { trap: TrapView }) {
  return (
    <div className={classes('row', styles.states)} role="toolbar" aria-label="The trap is">
      {TRAP_STATES.map((each) => (
        <PillButton
          key={each}
          pressed={each === state}
          onClick={() => each !== state && act('trap.mark', { id, state: each })}
        >
          {capitalised(each)}
        </PillButton>
      ))}
    </div>
  );
}

interface TrapProps {
  trap: TrapView;
  /** Null where it is not the likely next step. */
  kind: 'trap' | 'chosen' | null;
  hasKeys: boolean;
  /** Lets the party pass it. */
  pass?(): unknown;
}

export function TrapButtons({ trap, kind, hasKeys, pass }: TrapProps) {
  const { id, state, caught, party, disarm } = trap;
  const [first, second] = caught;
  // Unless it is named, the leader suffers only what the trap's lines say.
  const subjects: Subject[] =
    first && first.subject.id !== party[0]?.subject.id ? [first.subject] : [];
  const spring = () => act('trap.spring', { id, subjects });
  useAction('trap.spring', hasKeys && first && spring);
  useAction('trap.pass', hasKeys && pass);
  const several = caught.length === party.length ? 'the party' : `the first ${caught.length}`;
  const springs = state === 'hidden' && first;
  const disarms = state === 'found' && disarm;
  const isLikely = springs || (disarms && disarm.chance > 0);
  return (
    <div className={classes('row wrap', styles.buttons)}>
      {disarms && (
        <Step kind={isLikely ? kind : null} run={() => attempt('trap.disarm', { id })}>
          {withOdds('Disarm', disarm)}
        </Step>
      )}
      {first && (
        <Step kind={springs ? kind : null} run={spring} {...(hasKeys && { action: 'trap.spring' })}>
          Spring on {second ? several : first.name}
        </Step>
      )}
      <Button onClick={() => showDialog(<VictimsDialog id={id} />)}>On others…</Button>
      {pass && (
        <Step kind={isLikely ? null : kind} run={pass} {...(hasKeys && { action: 'trap.pass' })}>
          Let them pass
        </Step>
      )}
    </div>
  );
}

export const isArmed = ({ state }: TrapView): boolean => state === 'hidden' || state === 'found';

export function TrapInFront({
  trap,
  holdingId,
  hasKeys,
}: {
  trap: TrapView;
  holdingId: number;
  hasKeys: boolean;
}) {
  const { text, abilities, isLockedIn } = trap;
  const pass = () => moveParty('explore.goOn', { holdingId });
  return (
    <Section title={isLockedIn ? 'In the door' : 'The party meets a trap'} className="panel">
      <b>{text || 'A trap'}</b>
      <AbilityList abilities={abilities} moment="when sprung" />
      <TrapStates trap={trap} />
      {isArmed(trap) && (
        <TrapButtons
          {...{ trap, hasKeys }}
          kind={isLockedIn && trap.state === 'hidden' ? null : 'trap'}
          {...(!isLockedIn && { pass })}
        />
      )}
    </Section>
  );
}
