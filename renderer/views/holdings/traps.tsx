import { X, Zap } from 'lucide-react';
import type { TrapsView } from '#shared/contract/maps';
import type { Point } from '#shared/map/squares';
import { keyOf, type Subject } from '#shared/subject';
import { useAction } from '../../actions/bindings';
import { act, send } from '../../data/commands';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { PillButton } from '../../ui/badges';
import { Button, IconButton } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { FormDialog } from '../../ui/form';
import { Section } from '../../ui/view';
import { AbilityList } from '../../widgets/abilities/ability-list';
import { subjectsOf, useChooser } from '../../widgets/effects/chooser';
import { forgetTrap, useTrapsMet } from './move-party';

type Trap = TrapsView['traps'][number];

function afterSpringing(id: number): void {
  forgetTrap(id);
  notify(null);
}

function VictimsDialog({ id }: { id: number }) {
  const { chosen, fields, submit } = useChooser(
    { chosen: [] },
    { submit: (some) => send('trap.spring', { id, subjects: subjectsOf(some) }) },
  );
  return (
    <FormDialog
      title="Spring the trap"
      submit={submit}
      action={`Spring it on ${chosen.length}`}
      onDone={() => afterSpringing(id)}
    >
      {fields}
    </FormDialog>
  );
}

interface SpringProps {
  trap: Trap;
  party: TrapsView['party'];
  /** The key springs this one. */
  hasKey: boolean;
}

function Spring({ trap: { id, caught }, party, hasKey }: SpringProps) {
  const spring = (subjects: Subject[]) =>
    act('trap.spring', { id, subjects }, { onDone: () => afterSpringing(id) });
  useAction('trap.spring', hasKey && caught.length > 0 && (() => spring([])));
  const several = caught.length === party.length ? 'the party' : `the first ${caught.length}`;
  return (
    <>
      {caught.length > 0 && (
        <Button
          icon={Zap}
          {...(hasKey ? { action: 'trap.spring' } : { onClick: () => spring([]) })}
        >
          Spring on {caught.length === 1 ? caught[0]?.name : several}
        </Button>
      )}
      <div className="row wrap" role="toolbar" aria-label="Spring it on">
        <span className="dim small">{caught.length > 0 ? 'or on' : 'Spring it on'}</span>
        {party.slice(caught.length === 1 ? 1 : 0).map(({ subject, name }) => (
          <PillButton key={keyOf(subject)} onClick={() => spring([subject])}>
            {name}
          </PillButton>
        ))}
        <PillButton onClick={() => showDialog(<VictimsDialog id={id} />)}>Choose…</PillButton>
      </div>
    </>
  );
}

export function SpringTrap({ id, hasKey }: { id: number; hasKey: boolean }) {
  const { data } = useData('traps.view', { ids: [id] });
  const [trap] = data?.traps ?? [];
  return data && trap?.abilities[0] && <Spring trap={trap} party={data.party} hasKey={hasKey} />;
}

/** Those of the party's last move, for as long as it stands where that ended. */
export function TrapsMet({ party }: { party: Point | null }) {
  const { met } = useTrapsMet();
  const isThere = met && party && met.at?.x === party.x && met.at.y === party.y;
  const { data } = useData('traps.view', { ids: isThere ? met.trapIds : [] });
  return data?.traps
    .filter(({ abilities }) => abilities.length > 0)
    .map((trap, i) => (
      <Section
        key={trap.id}
        title="The party meets a trap"
        className="panel"
        tools={<IconButton icon={X} label="Let them pass" onClick={() => forgetTrap(trap.id)} />}
      >
        {trap.text && <p>{trap.text}</p>}
        <AbilityList abilities={trap.abilities} moment="when sprung" />
        <Spring trap={trap} party={data.party} hasKey={i === 0} />
      </Section>
    ));
}
