import type { ComponentProps } from 'react';
import { completions, readEffectsAlone } from '#shared/abilities/read';
import { writeEffects } from '#shared/abilities/write';
import { CompletingField } from './completing-field';
import { useVocabulary } from './vocabulary';

type Props = Omit<ComponentProps<typeof CompletingField>, 'complete' | 'children'>;

/** With it in front, only effects can come next. */
const HEADING = 'as an action: ';

/** What the GM does by hand, such as "3d6 fire, Alertness halves". */
export function EffectLine(props: Props) {
  const vocabulary = useVocabulary();
  const { effects, unread } = readEffectsAlone(props.value, vocabulary.conditions);
  function complete(typed: string) {
    const { from, options } = completions(HEADING + typed, vocabulary);
    return { from: from - HEADING.length, options };
  }
  return (
    <CompletingField {...props} complete={complete}>
      {effects ? writeEffects(effects) : unread && `Not understood from “${unread}”.`}
    </CompletingField>
  );
}
