import type { CharacterCard, Sheet } from '#shared/contract/party';
import type { Gear } from '#shared/domain/character';
import { GEAR_KINDS } from '#shared/terms';
import { capitalised, count } from '#shared/words';
import { act, remove, send } from '../../data/commands';
import { Check, Select } from '../../ui/choices';
import { Dialog, showDialog, useClose } from '../../ui/dialog';
import { Field, Form, numeric, useDraft } from '../../ui/form';
import { AddLine, Inline } from '../../ui/inline';
import { Pill } from '../../ui/marks';
import { Menu } from '../../ui/menu';
import { Section } from '../../ui/view';

function GearDetails({ gear }: { gear: Gear }) {
  const { draft, bind } = useDraft({
    ...gear,
    quantity: String(gear.quantity),
    worth: String(gear.worth),
  });
  return (
    <Dialog title="Gear">
      <Form
        submit={() =>
          send('gear.update', {
            ...draft,
            quantity: numeric(draft.quantity),
            worth: numeric(draft.worth),
          })
        }
        onDone={useClose()}
        action="Done"
      >
        <Field label="Name" {...bind('name')} autoFocus />
        <div className="columns">
          <Select
            label="Counts as"
            options={GEAR_KINDS.map((kind) => [kind, capitalised(kind)] as const)}
            {...bind('kind')}
          />
          <Field label="Quantity" {...bind('quantity')} />
          <Field label="Worth in thalers" {...bind('worth')} />
        </div>
        <div className="columns">
          <Check {...bind('twoHanded')}>Two-handed</Check>
          <Check {...bind('magic')}>Magic</Check>
          <Check {...bind('broken')}>Broken</Check>
        </div>
      </Form>
    </Dialog>
  );
}

interface Props {
  /** Null is the party's own goods. */
  characterId: number | null;
  gear: Sheet['gear'];
  party: CharacterCard[];
  warning?: string | null;
}

function GearRow({
  item,
  characterId,
  party,
}: Omit<Props, 'gear'> & { item: Sheet['gear'][number] }) {
  const { id, name, slot } = item;
  const use = slot === 'armour' ? 'worn' : 'wielded';
  const takers = party.filter((c) => c.id !== characterId && c.status === 'active');
  return (
    <li className="row item">
      {characterId !== null && (
        <span className="use-box">
          {slot && (
            <Check
              label={`${name} ${use}`}
              value={item.inUse}
              onChange={(inUse) => act('gear.update', { id, inUse })}
            />
          )}
        </span>
      )}
      {item.quantity !== 1 && (
        <Inline
          className="nowrap"
          label={`Quantity of ${name}`}
          value={item.quantity}
          save={(text) => send('gear.update', { id, quantity: numeric(text) })}
        />
      )}
      <Inline
        full
        label="Gear name"
        value={name}
        save={(text) => send('gear.update', { id, name: text })}
      />
      {item.worth > 0 && <span className="dim small nowrap">{count(item.worth, 'thaler')}</span>}
      {slot && !name.toLowerCase().includes(item.kind) && (
        <span className="dim small nowrap">{item.kind}</span>
      )}
      {item.magic && <Pill tone="blue">Magic</Pill>}
      {item.broken && <Pill tone="red">Broken</Pill>}
      {item.inUse && slot && <Pill tone="gold">{capitalised(use)}</Pill>}
      <Menu
        label={`More for ${name}`}
        items={[
          ['Details…', () => showDialog(<GearDetails gear={item} />)],
          item.broken && ['Repair', () => act('gear.update', { id, broken: false })],
          ...takers.map(
            (c) => [`Give to ${c.name}`, () => act('gear.give', { id, toId: c.id })] as const,
          ),
          characterId !== null && ['Give to the party', () => act('gear.give', { id, toId: null })],
          ['Delete', () => remove(name, 'gear.remove', { id })],
        ]}
      />
    </li>
  );
}

export function GearSection({ characterId, gear, party, warning }: Props) {
  const armsFirst = gear.toSorted((a, b) => Number(b.slot !== null) - Number(a.slot !== null));
  return (
    <Section title={characterId === null ? 'Party’s goods' : 'Gear'}>
      <ul>
        {armsFirst.map((item) => (
          <GearRow key={item.id} item={item} characterId={characterId} party={party} />
        ))}
      </ul>
      {warning && <p className="warning">{warning}</p>}
      <AddLine
        label="Add gear"
        name="text"
        placeholder="Add gear, like axe, 3 torches"
        add={(text) => send('gear.add', { characterId, text })}
      />
    </Section>
  );
}
