import type { ConditionView } from '#shared/contract/library';
import { count, listOf } from '#shared/words';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { inPlace } from '../../ui/editor';
import { AbilitiesField } from '../../widgets/abilities/abilities-field';
import { EntryPage } from './entry-page';

const MOST_NAMED = 8;

function describeUse(names: string[]): string {
  if (names.length === 0) return 'Nothing else in the library names it.';
  const more = names.length - MOST_NAMED;
  const rest = more > 0 ? [count(more, 'other')] : [];
  return `Named by ${listOf([...names.slice(0, MOST_NAMED), ...rest])}.`;
}

function Details({ condition }: { condition: ConditionView }) {
  const { id, abilities, namedBy } = condition;
  return (
    <EntryPage
      section="conditions"
      entry={condition}
      detail={describeUse(namedBy)}
      rename={(name) => send('library.updateCondition', { id, name })}
    >
      <AbilitiesField
        label="Effects"
        holder="condition"
        editor={inPlace({ abilities }, (patch, options) =>
          send('library.updateCondition', { ...patch, id }, options),
        )}
      />
      <p className="dim small">
        Whoever has it already keeps its old effects. If you rename it, every line that names it
        follows.
      </p>
    </EntryPage>
  );
}

export function ConditionPage({ id }: { id: number }) {
  const { data } = useData('library.condition', { id });
  return data && <Details key={data.id} condition={data} />;
}
