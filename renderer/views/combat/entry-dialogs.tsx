import type { FightView } from '#shared/contract/combat';
import { send } from '../../data/commands';
import { FormDialog } from '../../ui/form';
import { TextDialog } from '../../ui/text-dialog';
import { useChooser } from '../../widgets/effects/chooser';
import { useSelection } from '../../widgets/effects/selection';
import { membersOfSide, subjectIds, type Tracking } from './focus';

const selectionOf = (fight: FightView, ids: number[]) => ({
  fightId: fight.id,
  chosen: fight.sides
    .flatMap(membersOfSide)
    .filter(({ id, inReach }) => inReach && ids.includes(id))
    .map(({ subject }) => subject),
});

/** Whoever is merely due is not selected. */
export function useFightSelection(tracking: Tracking): void {
  useSelection(selectionOf(tracking.fight, tracking.focus ? subjectIds(tracking) : []));
}

export function OutcomeDialog({ tracking: { fight, setFocus } }: { tracking: Tracking }) {
  const { turn } = fight;
  return (
    turn && (
      <TextDialog
        title={turn.title}
        docked
        submit={(outcome, options) =>
          send('fight.act', { fightId: fight.id, id: turn.actorId, outcome }, options)
        }
        onDone={() => setFocus(null)}
        action="Enter the outcome"
        label="Outcome"
        name="outcome"
        placeholder={
          turn.mutual
            ? 'hit for 4 · takes 2 · hit for 4, takes 2 · miss'
            : 'hit for 4 · or just 4 · miss'
        }
      />
    )
  );
}

export function SpellTargets({ tracking }: { tracking: Tracking }) {
  const { fight } = tracking;
  const { chosen, fields, submit } = useChooser(selectionOf(fight, fight.turn?.targetIds ?? []), {
    optional: true,
    submit: (targets) =>
      send('fight.aim', {
        fightId: fight.id,
        ids: subjectIds(tracking),
        targetIds: targets.flatMap(({ combatantId }) => combatantId ?? []),
      }),
  });
  return (
    <FormDialog
      title={`Targets of ${fight.turn?.name}`}
      wide
      submit={submit}
      action={`Aim at ${chosen.length}`}
    >
      {fields}
    </FormDialog>
  );
}
