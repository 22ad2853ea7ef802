import { useRef, useState } from 'react';
import type { CharacterCard, Sheet } from '#shared/contract/party';
import { capitalised, count } from '#shared/words';
import { act, remove, send } from '../../data/commands';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { Check } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Field, Form, numeric, numericOrNull, useDraft } from '../../ui/form';
import { Inline, Prose } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { useInView } from '../../ui/use-in-view';
import { Section } from '../../ui/view';
import { SheetItem } from '../characters/sheet-item';
import { GearDetails } from './gear-details';
import styles from './gear-section.module.css';
import { showGoodsHistory } from './goods-history';
import { handOverItems } from './hand-over-dialog';
import { GearAbilities } from './held-abilities';
import { ItemOffers } from './item-offers';
import { recipientsFrom } from './recipients';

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
  // Notes that are rubbed out keep their field, since it may be about to be typed in again.
  const [noted, setNoted] = useState(false);
  if (item.notes && !noted) setNoted(true);
  const notes = noted && (
    <Prose
      className={classes('dim small', styles.underGear)}
      label={`Notes on ${name}`}
      value={item.notes}
      save={(notes, options) => send('gear.update', { id, notes }, options)}
    />
  );
  const below = (
    <div className={classes(characterId !== null && styles.carried)}>
      {notes}
      <GearAbilities gear={item} holderId={characterId} />
    </div>
  );
  return (
    <SheetItem list="gear" id={id} below={below}>
      {characterId !== null && (
        <span className={styles.useBox}>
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
      <div className={classes('row wrap grow', styles.gearName)}>
        <Inline
          full
          whole
          label="Gear name"
          value={name}
          save={(text) => send('gear.update', { id, name: text })}
        />
        {item.worth > 0 && (
          <span className="dim small nowrap">
            {count(item.worth, 'thaler')}
            {item.quantity > 1 && ' each'}
          </span>
        )}
        {slot && !name.toLowerCase().includes(item.kind) && (
          <span className="dim small nowrap">{item.kind}</span>
        )}
        {item.magic && <Pill tone="blue">Magic</Pill>}
        {item.broken && <Pill tone="red">Broken</Pill>}
        {item.inUse && slot && <Pill tone="gold">{capitalised(use)}</Pill>}
      </div>
      <Menu
        label={`More for ${name}`}
        items={[
          ['Details and abilities…', () => showDialog(<GearDetails gear={item} />)],
          item.broken && ['Repair', () => act('gear.update', { id, broken: false })],
          ['History', () => showGoodsHistory({ gearId: id })],
          ...handOverItems(item, recipientsFrom(characterId, party)),
          ['Delete', () => remove(name, 'gear.remove', { id })],
        ]}
      />
    </SheetItem>
  );
}

const NOTHING_TYPED = { text: '', source: '', price: '' };

function AddGear({ characterId }: Pick<Props, 'characterId'>) {
  const { draft, bind, patch } = useDraft(NOTHING_TYPED);
  const name = useRef<HTMLInputElement>(null);
  const more = useInView<HTMLDivElement>(draft.text !== '');
  const deal = { characterId, source: draft.source, price: numericOrNull(draft.price) ?? 0 };
  return (
    <Form
      submit={(options) => send('gear.add', { ...deal, text: draft.text }, options)}
      onDone={() => {
        // Whatever has been typed since is the beginning of the next.
        const typed = name.current?.value ?? '';
        patch({
          ...NOTHING_TYPED,
          text: typed.startsWith(draft.text) ? typed.slice(draft.text.length) : typed,
        });
        name.current?.focus();
      }}
    >
      <Field
        bare
        ref={name}
        label="Add gear"
        placeholder="Add gear, like axe, 3 torches"
        {...bind('text')}
      />
      {draft.text && (
        <div ref={more} className="row top">
          <Field
            bare
            className="grow"
            label="Where from"
            placeholder="Where from"
            {...bind('source')}
          />
          <Field bare className="short" label="Price paid" placeholder="Price" {...bind('price')} />
          <Button type="submit">Add</Button>
        </div>
      )}
      <ItemOffers
        typed={draft.text}
        deal={deal}
        onGiven={() => {
          patch(NOTHING_TYPED);
          name.current?.focus();
        }}
      />
    </Form>
  );
}

/** A hoard of years would push the field for adding to it, and the ledger, far out of sight. */
const NEWEST_SHOWN = 12;

export function GearSection({ characterId, gear, party, warning }: Props) {
  const [showsAll, setShowsAll] = useState(characterId !== null);
  const armsFirst = gear.toSorted((a, b) => Number(b.slot !== null) - Number(a.slot !== null));
  const shown = showsAll ? armsFirst : armsFirst.slice(-NEWEST_SHOWN);
  return (
    <Section title={characterId === null ? 'Party’s goods' : 'Gear'}>
      {shown.length < gear.length && (
        <Button compact onClick={() => setShowsAll(true)}>
          Show {count(gear.length - shown.length, 'older item')}
        </Button>
      )}
      <ul>
        {shown.map((item) => (
          <GearRow key={item.id} item={item} characterId={characterId} party={party} />
        ))}
      </ul>
      {warning && <p className="warning">{warning}</p>}
      <AddGear characterId={characterId} />
    </Section>
  );
}
