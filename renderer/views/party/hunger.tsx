import type { CharacterCard } from '#shared/contract/party';
import { Pill } from '../../ui/badges';

export function Hunger({ hunger }: Pick<CharacterCard, 'hunger'>) {
  return hunger.map(({ text, note }) => (
    <Pill key={text} tone="red" title={note}>
      {text}
    </Pill>
  ));
}
