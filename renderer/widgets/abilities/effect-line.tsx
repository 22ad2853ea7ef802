import type { ComponentProps } from 'react';
import { completions, readEffectsAlone } from '#shared/abilities/read';
import { slipIn } from '#shared/abilities/slips';
import { writeEffects } from '#shared/abilities/write';
import { CompletingField } from './completing-field';
import { DidYouMean, isAccepting, Summoned } from './meaning';
import { useLexicon } from './vocabulary';

type Props = Omit<ComponentProps<typeof CompletingField>, 'complete' | 'children'>;

/** With it in front, only effects can come next. */
const HEADING = 'as an action: ';

/** What the GM does by hand, such as "3d6 fire, Alertness halves". */
export function EffectLine(props: Props) {
  const vocabulary = useLexicon();
  const { effects, unread } = readEffectsAlone(props.value, vocabulary.conditions);
  const slip = props.value.trim() ? slipIn(HEADING + props.value, vocabulary) : undefined;
  const accept = () => slip && props.onChange(slip.line.slice(HEADING.length));
  function complete(typed: string) {
    const { from, options } = completions(HEADING + typed, vocabulary);
    return { from: from - HEADING.length, options };
  }
  return (
    <CompletingField
      {...props}
      complete={complete}
      onKeyDown={(event) => {
        if (!slip || !isAccepting(event)) return props.onKeyDown?.(event);
        event.preventDefault();
        accept();
      }}
    >
      {effects ? writeEffects(effects) : unread && `Not understood from “${unread}”.`}
      <Summoned effects={effects ?? []} />
      {slip && <DidYouMean meant={slip.meant} accept={accept} />}
    </CompletingField>
  );
}
