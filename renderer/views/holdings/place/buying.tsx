import type { Input } from '#shared/contract/index';
import type { WareView } from '#shared/contract/town';
import { count, number } from '#shared/words';
import { act, send } from '../../../data/commands';
import { openEntry } from '../../../data/position';
import { Button } from '../../../ui/button';
import { Check } from '../../../ui/choices';
import { showDialog } from '../../../ui/dialog';
import { Field, FormDialog, numeric, useDraft } from '../../../ui/form';
import { Menu } from '../../../ui/menu';
import styles from './place.module.css';

export type Order = Pick<Input<'market.buy'>, 'placeId' | 'to'>;

interface DialogProps {
  ware: WareView;
  order: Order;
  whom: string;
}

function BuyDialog({ ware, order, whom }: DialogProps) {
  const { draft, bind } = useDraft({ lots: '1', price: String(ware.price), partyPays: false });
  const [lots, price] = [numeric(draft.lots), numeric(draft.price)];
  return (
    <FormDialog
      title={`${ware.name}, for ${whom}`}
      action="Buy"
      submit={(options) =>
        send('market.buy', { ...order, ...draft, itemId: ware.id, lots, price }, options)
      }
    >
      <div className="columns">
        <Field
          label="How many"
          {...bind('lots')}
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <Field label="Price of one" {...bind('price')} />
      </div>
      {order.to !== 'party' && <Check {...bind('partyPays')}>The party pays</Check>}
    </FormDialog>
  );
}

export function ShelfHead({ children }: { children: string }) {
  return (
    <div className={styles.shelf}>
      <h3 className="clip">{children}</h3>
      <span className="nowrap">thalers</span>
    </div>
  );
}

const SHELVES: WareView['shelf'][] = ['Supplies', 'Weapons', 'Armour', 'Gear', 'Rare'];

export const inShelfOrder = (wares: WareView[]): WareView[] =>
  SHELVES.flatMap((shelf) => wares.filter((ware) => ware.shelf === shelf));

export function Shelves({ wares, order, whom }: { wares: WareView[]; order: Order; whom: string }) {
  return [...Map.groupBy(wares, ({ shelf }) => shelf)].map(([shelf, onIt]) => (
    <div key={shelf}>
      <ShelfHead>{shelf === 'Rare' ? 'Not usually for sale' : shelf}</ShelfHead>
      <ul>
        {onIt.map((ware) => (
          <li key={ware.id} className={styles.ware}>
            <span className="clip" title={ware.text || undefined}>
              {ware.name} <span className="dim small">{ware.text}</span>
            </span>
            <b>{number(ware.price)}</b>
            <Button
              compact
              aria-label={`Buy ${ware.name} for ${count(ware.price, 'thaler')}`}
              onClick={() => act('market.buy', { ...order, itemId: ware.id })}
            >
              Buy
            </Button>
            <Menu
              label={`More for ${ware.name}`}
              items={[
                [
                  'Buy several, or at another price…',
                  () => showDialog(<BuyDialog ware={ware} order={order} whom={whom} />),
                ],
                ['Open in the library', () => openEntry('items', ware.id)],
              ]}
            />
          </li>
        ))}
      </ul>
    </div>
  ));
}
