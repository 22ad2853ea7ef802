import type { Effect } from '#shared/domain/creature';
import { SAVES, type Save } from '#shared/terms';
import { Check, Segments, Select } from './choices';
import { Field, numericOrNull, useDraft } from './form';

const SAVE_OPTIONS = [[null, 'No save'] as const, ...SAVES.map((save) => [save, save] as const)];

/** The fields of a spell's or the GM's effect, and the effect they spell out. */
export function useEffectFields(initial: Effect) {
  const { draft, bind } = useDraft({
    ...initial,
    conditionRounds: String(initial.conditionRounds ?? ''),
    conditionModifier: String(initial.conditionModifier || ''),
  });
  const effect: Effect = {
    ...draft,
    conditionRounds: numericOrNull(draft.conditionRounds),
    conditionModifier: numericOrNull(draft.conditionModifier) ?? 0,
  };
  const fields = (
    <>
      <div className="columns">
        <Field label="Amount or dice" placeholder="4 or 2d6" {...bind('dice')} />
        <Select<Save | null> label="Save" options={SAVE_OPTIONS} {...bind('save')} />
        <Segments<boolean>
          label="Hits"
          options={[
            [false, 'Harm'],
            [true, 'Heal'],
          ]}
          {...bind('heals')}
        />
      </div>
      {draft.save && draft.dice && (
        <Check {...bind('saveNegates')}>A save avoids all of the harm</Check>
      )}
      <div className="columns">
        <Field label="Condition" placeholder="asleep, blessed…" {...bind('condition')} />
        <Field label="For rounds" placeholder="Until lifted" {...bind('conditionRounds')} />
        <Field label="± to its attacks" placeholder="0" {...bind('conditionModifier')} />
      </div>
      {draft.condition && <Check {...bind('conditionStops')}>They cannot act while it lasts</Check>}
    </>
  );
  return { effect, fields };
}
