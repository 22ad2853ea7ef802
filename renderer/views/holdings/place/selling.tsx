import type { Customer } from '#shared/contract/town';
import { count, number } from '#shared/words';
import { act } from '../../../data/commands';
import { Button } from '../../../ui/button';
import { Menu } from '../../../ui/menu';
import { withQuantity } from '../../../widgets/goods/entry-text';
import { handOverItems } from '../../../widgets/goods/hand-over-dialog';
import { ShelfHead } from './buying';
import styles from './place.module.css';

/** `town` is its name, for the ledger. */
export function ForSale({ seller, town }: { seller: Customer; town: string }) {
  return (
    <div>
      <ShelfHead>{seller.name}</ShelfHead>
      <ul>
        {seller.goods.map(({ gear, offer, each }) => {
          const items = handOverItems({ ...gear, worth: each }, []);
          const sell = () => act('gear.sell', { id: gear.id, price: offer, reason: town });
          return (
            <li key={gear.id} className={styles.ware}>
              <span className="clip" title={gear.name}>
                {withQuantity(gear.name, gear.quantity)}{' '}
                {gear.inUse && <span className="dim small">in use</span>}
              </span>
              <b>{offer > 0 && number(offer)}</b>
              <Button
                compact
                aria-label={`Sell ${gear.name}${offer > 0 ? ` for ${count(offer, 'thaler')}` : '…'}`}
                onClick={offer > 0 ? sell : items[0]?.[1]}
              >
                {offer > 0 ? 'Sell' : 'Sell…'}
              </Button>
              <Menu label={`More for ${gear.name}`} items={items} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
