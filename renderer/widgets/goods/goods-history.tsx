import { dateOf } from '#shared/calendar';
import type { GoodsKey, Whereabouts } from '#shared/contract/treasury';
import { useCalendar } from '../../data/calendar';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { classes } from '../../ui/classes';
import { Dialog, showDialog } from '../../ui/dialog';
import { AbilityList } from '../abilities/ability-list';
import { reasonOf, signedAmount, withQuantity } from './entry-text';
import styles from './goods-history.module.css';

export function HeldBy({ holder }: Pick<Whereabouts, 'holder'>) {
  return holder === null ? <Pill tone="red">Gone</Pill> : <Pill tone="gold">{holder} has it</Pill>;
}

export function GearNotes({ notes }: { notes: string }) {
  return notes ? <p className={styles.gearNotes}>{notes}</p> : null;
}

/** Newest first, since the last step is the one asked about. */
export function History({ goods: { name, history } }: { goods: Whereabouts }) {
  const calendar = useCalendar();
  if (history.length === 0) return <p className="dim small">Part of their gear from the start.</p>;
  const isStack = history.some(({ quantity }) => Math.abs(quantity) > 1);
  return (
    <ol className={classes('small', styles.provenance)}>
      {history.toReversed().map((line) => (
        <li key={line.id}>
          <span className="dim">
            {dateOf(calendar, line.minute)} · night {line.night}
          </span>
          <span>
            <b>{line.holder}</b> {isStack && `${signedAmount(line.quantity)} `}· {reasonOf(line)}
            {line.goods !== name && <span className="dim"> · then called {line.goods}</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}

function HistoryDialog({ of }: { of: GoodsKey }) {
  const { data: goods, problem } = useData('treasury.history', of);
  if (!goods)
    return problem ? (
      <Dialog title="Goods" light>
        <p className="dim">{problem}</p>
      </Dialog>
    ) : null;
  return (
    <Dialog title={withQuantity(goods.name, goods.quantity)} light wide>
      <div className="row">
        <HeldBy holder={goods.holder} />
      </div>
      <GearNotes notes={goods.notes} />
      <AbilityList className="small" abilities={goods.held?.gear.abilities ?? []} />
      <History goods={goods} />
    </Dialog>
  );
}

export const showGoodsHistory = (of: GoodsKey): void => showDialog(<HistoryDialog of={of} />);
