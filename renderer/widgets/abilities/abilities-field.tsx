import { readAbilities } from '#shared/abilities/read';
import { writeAbilities } from '#shared/abilities/write';
import type { Moment } from '#shared/ability-terms';
import type { Ability } from '#shared/domain/ability';
import { type Editor, textField } from '../../ui/editor';
import { useVocabulary } from './vocabulary';

interface Props {
  editor: Editor<{ abilities: Ability[] }>;
  label?: string;
  /** The moment that a spell's or a trap's lines need not give. */
  moment?: Moment;
}

export function AbilitiesField({ editor, label = 'Abilities', moment }: Props) {
  const vocabulary = useVocabulary(moment);
  return textField(editor, 'abilities', label, (text) => readAbilities(text, vocabulary), {
    long: true,
    shown: writeAbilities(editor.value.abilities, moment),
  });
}
