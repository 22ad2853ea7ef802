import { useRef, useState } from 'react';
import type { Customer, PlacePage } from '#shared/contract/town';
import { fold } from '#shared/folding';
import { useAction } from '../../../actions/bindings';
import { useKeyedLabel } from '../../../actions/keymap';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { optionsOf, Segments, Select } from '../../../ui/choices';
import { classes } from '../../../ui/classes';
import { Field } from '../../../ui/form';
import { Section } from '../../../ui/view';
import { Applicants } from './applicants';
import { inShelfOrder, type Order, Shelves } from './buying';
import styles from './place.module.css';
import { ForSale } from './selling';

const TRADES = ['buy', 'sell', 'hire'] as const;

type Trade = (typeof TRADES)[number];

export type Buyer = Order['to'];

export const buyerOf = ({ id }: Customer): Buyer => id ?? 'party';

interface Props {
  page: PlacePage;
  customers: Customer[];
  buyer: Buyer;
  choose(buyer: Buyer): void;
}

function Counter({ page, customers, buyer, choose, selling }: Props & { selling: boolean }) {
  const { data: all } = useData('market.wares', {});
  const [words, setWords] = useState('');
  const finder = useRef<HTMLInputElement>(null);
  const keyed = useKeyedLabel();
  useAction('market.find', () => finder.current?.select());

  const sought = fold(words).trim();
  const matches = ({ name }: { name: string }) => fold(name).includes(sought);
  const wares = inShelfOrder(all ?? []).filter((ware) =>
    sought ? matches(ware) : ware.shelf !== 'Rare',
  );
  const chosen = customers.find((one) => buyerOf(one) === buyer);
  const sellers = (chosen ? [chosen] : customers)
    .map((one) => ({ ...one, goods: one.goods.filter(({ gear }) => matches(gear)) }))
    .filter(({ goods }) => goods.length > 0);
  const order = { placeId: page.id, to: buyer };
  const whom = chosen?.id ? chosen.name : chosen ? 'the party' : 'everyone';
  // "Sword" is in "Greatsword" too, so a whole name counts as the only one left.
  const meant = wares.length === 1 ? wares[0] : wares.find(({ name }) => fold(name) === sought);

  return (
    <>
      <div className={styles.counter}>
        <Field
          bare
          ref={finder}
          type="search"
          label="Find in the market"
          name="words"
          placeholder={keyed('Find', 'market.find')}
          value={words}
          onChange={setWords}
          onKeyDown={({ key, repeat, currentTarget }) => {
            if (key === 'Escape') currentTarget.blur();
            if (key === 'Enter' && !repeat && !selling && meant)
              void act('market.buy', { ...order, itemId: meant.id });
          }}
        />
        <Select<Buyer>
          bare
          label={selling ? 'Who sells' : 'Who buys'}
          options={[
            ['everyone', selling ? 'From anyone' : 'One for everyone'],
            ...customers.map((one) => {
              const name = one.id ? one.name : 'the party';
              return [buyerOf(one), `${selling ? 'From' : 'For'} ${name}`] as const;
            }),
          ]}
          value={buyer}
          onChange={choose}
        />
      </div>
      <div className={classes('scrolls', styles.shelves)}>
        {selling ? (
          sellers.map((one) => <ForSale key={buyerOf(one)} seller={one} town={page.name} />)
        ) : (
          <Shelves wares={wares} order={order} whom={whom} />
        )}
        {all && (selling ? sellers : wares).length === 0 && (
          <div className={classes('stack', styles.bare)}>
            {sought || selling ? (
              <p className="dim">Nothing {sought ? 'of that name' : 'to sell'}.</p>
            ) : (
              <>
                <p className="dim">A market sells the library’s Equipment, and none has a price.</p>
                <Button onClick={() => act('market.stock', {})}>Add the usual wares</Button>
              </>
            )}
          </div>
        )}
      </div>
    </>
  );
}

export function Market(props: Props) {
  const [trade, setTrade] = useState<Trade>('buy');
  return (
    <Section
      title="Market"
      className={classes('card', styles.market)}
      tools={
        <Segments<Trade>
          bare
          className="nowrap"
          label="Trade"
          options={optionsOf(TRADES)}
          value={trade}
          onChange={setTrade}
        />
      }
    >
      {trade === 'hire' ? (
        <Applicants placeId={props.page.id} />
      ) : (
        <Counter {...props} selling={trade === 'sell'} />
      )}
    </Section>
  );
}
