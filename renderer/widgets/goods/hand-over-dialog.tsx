import type { CallOptions } from '#shared/contract/messages';
import type { Gear } from '#shared/domain/gear';
import { act, send } from '../../data/commands';
import { Select } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Field, FormDialog, numeric, useDraft } from '../../ui/form';
import { idOf, type Recipient } from './recipients';

/** Sold, lost, or handed to this character or the party. */
type Destination = 'sold' | 'lost' | 'party' | number;

interface Props {
  gear: Gear;
  to: Destination;
  recipients: Recipient[];
}

function HandOverDialog({ gear, to, recipients }: Props) {
  const { draft, bind } = useDraft<{
    to: Destination;
    quantity: string;
    price: string | null;
    reason: string;
  }>({
    to,
    quantity: String(gear.quantity),
    price: null,
    reason: '',
  });
  const quantity = numeric(draft.quantity);
  // Until a price is typed, it follows the quantity.
  const price = draft.price ?? String(gear.worth * quantity || '');
  const isStack = gear.quantity !== 1;
  const isSale = draft.to === 'sold';

  function submit(options: CallOptions) {
    const handOver = { id: gear.id, quantity, reason: draft.reason };
    if (draft.to === 'sold')
      return send('gear.sell', { ...handOver, price: numeric(price) }, options);
    if (draft.to === 'lost') return send('gear.lose', handOver, options);
    return send('gear.give', { ...handOver, toId: idOf(draft.to) }, options);
  }

  return (
    <FormDialog title={gear.name} submit={submit} action={isSale ? 'Sell' : 'Record'}>
      <div className="row top">
        <Select<Destination>
          className="grow"
          label="What happens"
          options={[['sold', 'Sell'], ...recipients, ['lost', 'Lose, use up or give away']]}
          {...bind('to')}
        />
        {isStack && (
          <Field
            className="short"
            label="How many"
            {...bind('quantity')}
            autoFocus={to !== 'sold'}
            onFocus={(event) => event.target.select()}
          />
        )}
        {isSale && (
          <Field
            className="short"
            label="Price"
            {...bind('price')}
            value={price}
            autoFocus={to === 'sold'}
            onFocus={(event) => event.target.select()}
          />
        )}
      </div>
      <Field
        label={isSale ? 'To whom (optional)' : 'How or why (optional)'}
        {...bind('reason')}
        autoFocus={to !== 'sold' && !isStack}
      />
    </FormDialog>
  );
}

/** A menu's items for handing gear over, selling it and losing it. */
export function handOverItems(gear: Gear, recipients: Recipient[]) {
  const ask = (to: Destination) => () =>
    showDialog(<HandOverDialog gear={gear} to={to} recipients={recipients} />);
  return [
    ...recipients.map(([to, label]) =>
      gear.quantity > 1
        ? ([`${label}…`, ask(to)] as const)
        : ([label, () => act('gear.give', { id: gear.id, toId: idOf(to) })] as const),
    ),
    ['Sell…', ask('sold')] as const,
    ['Lose, use up or give away…', ask('lost')] as const,
  ];
}
