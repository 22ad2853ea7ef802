import type { Customer, PlacePage } from '#shared/contract/town';
import { count, listOf, number } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { useKey } from '../../../actions/keymap';
import { runAction } from '../../../actions/keys';
import { act } from '../../../data/commands';
import { openPlace } from '../../../data/position';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Section, SidePanel } from '../../../ui/view';
import { withQuantity } from '../../../widgets/goods/entry-text';
import { Hirelings } from '../../../widgets/town/hirelings';
import { type Buyer, buyerOf } from './market';
import styles from './place.module.css';

interface Props {
  page: PlacePage;
  customers: Customer[];
  buyer: Buyer;
  choose(buyer: Buyer): void;
}

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

/** The next step in a town, and everyone's purse. */
export function TownStrip({ page, customers, buyer, choose }: Props) {
  const { data: wants } = useData('market.wants', {});
  const stocks = useData('supplies.view', {}).data?.counted?.stocks ?? [];
  const lacks = Boolean(wants?.lines.length);
  const isHere = page.party !== 'elsewhere';
  const brings = isHere && page.troves > 0;
  const step = brings ? 'plunder.bring' : isHere && lacks && 'market.topUp';
  const gold = { gold: true, hint: useKey('place.go') };
  useAction('market.topUp', wants && (() => act('market.topUp', { placeId: page.id })));
  useAction('place.go', () => (step ? runAction(step) : openPlace(null)));

  return (
    <section className={classes('stack', styles.strip)} aria-label="The party">
      <div className="row">
        {brings && (
          <Button {...gold} action="plunder.bring">
            Bring the {page.troves > 1 ? 'Troves' : 'Trove'} to safety…
          </Button>
        )}
        {lacks && (
          <Button {...(step === 'market.topUp' && gold)} action="market.topUp">
            Top up supplies
          </Button>
        )}
        {!step && (
          <Button {...gold} action="place.go">
            Back to the region
          </Button>
        )}
        <Button action="clock.rest">Rest</Button>
        <Button action="clock.days">Pass days…</Button>
        <span className="dim small clip push wide-only">
          {stocks.map(({ text }) => text).join(' · ')}
        </span>
      </div>
      <div className={styles.purses}>
        {customers.map((one) => (
          <button
            key={buyerOf(one)}
            type="button"
            className={classes('card', buyerOf(one) === buyer && 'chosen')}
            aria-pressed={buyerOf(one) === buyer}
            title={[one.name, ...one.supplies].join('\n')}
            onClick={() => choose(buyerOf(one) === buyer ? 'everyone' : buyerOf(one))}
          >
            <span className="row baseline">
              <span className="name clip grow">{one.name}</span>
              <b className={classes('nowrap', one.thalers < 0 && 'bad')}>
                {number(one.thalers)}
                <span className={classes('dim', styles.unit)}>
                  {' '}
                  {one.thalers === 1 ? 'thaler' : 'thalers'}
                </span>
              </b>
            </span>
            <span className={classes('dim clamp', styles.supplies)}>
              {one.supplies.map(unbroken).join(', ') || (one.id ? 'No supplies' : 'Common purse')}
            </span>
          </button>
        ))}
      </div>
      <SidePanel>
        {wants && customers.length > 1 && (
          <Section
            title="To top up"
            className="panel"
            tools={lacks && <b className="nowrap">{count(wants.price, 'thaler')}</b>}
          >
            {wants.lines.map(({ name, quantity, price }) => (
              <p key={name} className="row">
                <span className="grow clip">{withQuantity(name, quantity)}</span>
                <span className="dim nowrap">{number(price)}</span>
              </p>
            ))}
            {wants.unsold.length > 0 && (
              <p className="warning">The market has no {listOf(wants.unsold)}.</p>
            )}
            {!lacks && wants.unsold.length === 0 && <p className="dim">Everyone has enough.</p>}
          </Section>
        )}
        <Hirelings />
      </SidePanel>
    </section>
  );
}
