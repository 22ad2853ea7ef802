import type { RoomView } from '#shared/contract/holdings';
import { act, remove, send } from '../../data/commands';
import { Pill } from '../../ui/badges';
import { AddLine } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { Section } from '../../ui/view';

/** `canAdd` keeps it on screen when there is none. */
export function RoomLoot({
  room: { id: roomId, loot },
  canAdd,
}: {
  room: RoomView;
  canAdd: boolean;
}) {
  if (loot.length === 0 && !canAdd) return null;
  return (
    <Section title="Loot" className="panel">
      <ul className="stack tight">
        {loot.map(({ id, text, hidden, carrier, atHand }) => (
          <li key={id} className="row">
            <span className="grow">
              {text}
              {carrier && <span className="dim">, on {carrier}</span>}
            </span>
            {hidden && <Pill tone="blue">Hidden</Pill>}
            <Menu
              label={`More for ${text}`}
              items={[
                atHand && ['Take all that is at hand', () => act('loot.take', { roomId })],
                !carrier && [
                  hidden ? 'It is found' : 'Hide it until a search',
                  () => act('loot.setHidden', { id, hidden: !hidden }),
                ],
                !atHand && ['Take this anyway', () => act('loot.takeOne', { id })],
                ['Delete', () => remove(text, 'loot.remove', { id })],
              ]}
            />
          </li>
        ))}
      </ul>
      <AddLine
        label="Add loot"
        name="text"
        placeholder="Add, like 40 thalers, rope, hidden"
        add={(text) => send('loot.add', { roomId, text })}
      />
    </Section>
  );
}
