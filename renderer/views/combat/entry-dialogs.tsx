import { useState } from 'react';
import { readEffectsAlone } from '#shared/abilities/read';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Field, FormDialog } from '../../ui/form';
import { OddsFor } from '../../ui/odds';
import { TextDialog } from '../../ui/text-dialog';
import { useVocabulary } from '../../widgets/abilities/vocabulary';
import { useCombatantChooser } from './combatant-chooser';
import { subjectIds, type Tracking } from './focus';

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

export function EffectDialog({ tracking }: { tracking: Tracking }) {
  const { fight, focus } = tracking;
  const chooser = useCombatantChooser(fight, focus ? subjectIds(tracking) : []);
  const { ids } = chooser;
  const [name, setName] = useState('');
  const [line, setLine] = useState('');
  const { effects = [] } = readEffectsAlone(line, useVocabulary().conditions);
  const { data: odds } = useData('fight.effectOdds', { fightId: fight.id, ids, effects });
  return (
    <FormDialog
      title="Damage, heal, save or condition"
      wide
      submit={() =>
        chooser.withChosen((chosen) =>
          send('fight.effect', { fightId: fight.id, ids: chosen, effects, name }),
        )
      }
      action={`Apply to ${ids.length}`}
    >
      {chooser.fields}
      <Field
        label="Effect"
        name="effects"
        placeholder="3d6 fire, Alertness halves"
        value={line}
        onChange={setLine}
      />
      <Field
        label="Cause, for the log"
        name="name"
        placeholder="Falling masonry"
        value={name}
        onChange={setName}
      />
      {odds && odds.length > 0 && (
        <div>
          <OddsFor people={odds} />
        </div>
      )}
    </FormDialog>
  );
}

export function SpellTargets({ tracking }: { tracking: Tracking }) {
  const { fight } = tracking;
  const { ids, fields, withChosen } = useCombatantChooser(fight, fight.turn?.targetIds ?? []);
  return (
    <FormDialog
      title={`Targets of ${fight.turn?.name}’s spell`}
      wide
      submit={() =>
        withChosen((targetIds) =>
          send('fight.aim', { fightId: fight.id, ids: subjectIds(tracking), targetIds }),
        )
      }
      action={`Aim at ${ids.length}`}
    >
      {fields}
    </FormDialog>
  );
}
