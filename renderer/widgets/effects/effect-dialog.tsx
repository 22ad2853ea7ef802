import { useRef, useState } from 'react';
import { readEffectsAlone } from '#shared/abilities/read';
import { type Sent, send } from '../../data/commands';
import { showDialog } from '../../ui/dialog';
import { Field, FormDialog } from '../../ui/form';
import { EffectLine } from '../abilities/effect-line';
import { useVocabulary } from '../abilities/vocabulary';
import { subjectsOf, useChooser, whomOf } from './chooser';
import type { Selection } from './selection';
import { useTargetOdds } from './target-odds';

function problemWith(line: string, { effects, unread }: ReturnType<typeof readEffectsAlone>) {
  if (line.trim() === '') return 'Give an amount, a save or a condition.';
  if (!effects) return unread ? `“${unread}” is not understood.` : 'The effect is unfinished.';
  const isAimed = effects.some(({ target }) => target);
  return isAimed ? 'Choose the targets above, and leave them out of the line.' : null;
}

function EffectDialog({ selection }: { selection: Selection }) {
  const [line, setLine] = useState('');
  const [name, setName] = useState('');
  const lineField = useRef<HTMLDivElement>(null);
  const read = readEffectsAlone(line, useVocabulary().conditions);
  const { effects = [] } = read;
  const hasSelection = selection.chosen.length > 0;
  const { chosen, fields, submit } = useChooser(selection, {
    autoFocus: !hasSelection,
    onClick: () => lineField.current?.querySelector('input')?.focus(),
    async submit(some): Promise<Sent> {
      const sentence = problemWith(line, read);
      if (sentence) return { kind: 'refused', sentence, field: 'effects' };
      return send('creatures.affect', { subjects: subjectsOf(some), effects, name }, hands);
    },
  });
  const { table, whoRolls, hands } = useTargetOdds(subjectsOf(chosen), { effects });
  return (
    <FormDialog
      title="Damage, heal or save"
      wide
      submit={submit}
      action={chosen.length > 0 ? `Apply to ${whomOf(chosen)}` : 'Apply'}
      foot={<div className="grow">{whoRolls}</div>}
    >
      {fields}
      <div ref={lineField}>
        <EffectLine
          label="Effect"
          name="effects"
          placeholder="4 · heals 1d6 · 3d6 fire, Alertness halves · Toughness or poisoned for 1 hour"
          autoFocus={hasSelection}
          value={line}
          onChange={setLine}
        />
      </div>
      {table}
      <Field
        label="Cause, for the log"
        name="name"
        placeholder="Falling masonry"
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

export const showEffects = (selection: Selection): void =>
  showDialog(<EffectDialog selection={selection} />);
