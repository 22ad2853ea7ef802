import { type ReactNode, useState } from 'react';
import type { PlacePage } from '#shared/contract/town';
import { useData } from '../../../data/queries';
import { classes } from '../../../ui/classes';
import { type Buyer, buyerOf, Market } from './market';
import styles from './place.module.css';
import { TownStrip } from './town-strip';

/** `children` are the sections beside the market. */
export function Town({ page, children }: { page: PlacePage; children: ReactNode }) {
  const { data: customers } = useData('market.customers', {});
  const [picked, choose] = useState<Buyer | null>(null);
  if (!customers) return null;
  const buyers = customers.map(buyerOf);
  // Never everyone until that is asked for, so that a first click buys one sword and not five.
  const isKnown = picked === 'everyone' || (picked !== null && buyers.includes(picked));
  const trade = { page, customers, choose, buyer: isKnown ? picked : 'party' };
  return (
    <>
      <div className={classes('panes', styles.town)}>
        <Market {...trade} />
        <div className="stack scrolls">{children}</div>
      </div>
      <TownStrip {...trade} />
    </>
  );
}
