import { useState } from 'react';
import { dateOf } from '#shared/calendar';
import type { Input } from '#shared/contract/index';
import { count, number } from '#shared/words';
import { useCalendar } from '../../data/calendar';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { MoreButton } from '../../ui/button';
import { Check } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Inline } from '../../ui/inline';
import { Section } from '../../ui/view';
import { signedAmount } from '../../widgets/goods/entry-text';
import { showGoodsHistory } from '../../widgets/goods/goods-history';
import styles from './ledger-table.module.css';

export type Account = Input<'treasury.ledger'>['holder'];

const PAGE = 40;

export function LedgerTable({ holder }: { holder: Account }) {
  const calendar = useCalendar();
  const [limit, setLimit] = useState(PAGE);
  const [thalersOnly, setThalersOnly] = useState(false);
  const { data: page } = useData('treasury.ledger', { holder, limit, thalersOnly });
  if (!page) return null;
  const { lines, more, cameIn, wentOut, held, goodsWorth } = page;
  const isAll = holder === 'everyone';
  const sum = (
    <span className="dim small">
      {number(cameIn)} in − {number(wentOut)} out = <b>{count(held, 'thaler')}</b>
      {goodsWorth > 0 && `, and goods worth ${number(goodsWorth)}`}
    </span>
  );
  if (lines.length === 0 && !thalersOnly) {
    return (
      <Section title="Ledger">
        <p className="dim">
          Nothing is entered yet. Bring a Trove to safety, or record thalers and goods{' '}
          {isAll ? 'in one of the purses above' : 'above'}.
        </p>
      </Section>
    );
  }
  return (
    <Section
      title="Ledger"
      tools={
        <>
          {sum}
          <Check className="small nowrap" value={thalersOnly} onChange={setThalersOnly}>
            Thalers only
          </Check>
        </>
      }
    >
      <table className={styles.ledger}>
        <thead>
          <tr className="dim small">
            <th className={styles.when}>Date</th>
            {isAll && <th className={styles.whose}>Who</th>}
            <th>What</th>
            <th className={styles.amount}>Thalers</th>
            <th className={styles.amount}>Held</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ id, thalers, goods, quantity, reason, ...line }) => (
            <tr key={id}>
              <td className="dim small" title={`Game night ${line.night}`}>
                {dateOf(calendar, line.minute)}
              </td>
              {isAll && <td>{line.holder}</td>}
              <td>
                <div className={classes('row wrap', styles.what)}>
                  {goods && (
                    <button
                      type="button"
                      className={classes('link clip', styles.goods)}
                      title={`History of ${goods}`}
                      onClick={() => showGoodsHistory({ entryId: id })}
                    >
                      {signedAmount(quantity)} {goods}
                    </button>
                  )}
                  <Inline
                    full
                    whole
                    label="Reason for the entry"
                    value={reason}
                    save={(text) => send('treasury.reword', { id, reason: text })}
                  />
                </div>
              </td>
              <td className={thalers > 0 ? classes('good', styles.amount) : styles.amount}>
                {thalers !== 0 && signedAmount(thalers)}
              </td>
              <td className={classes('dim', styles.amount)}>
                {thalers !== 0 && number(line.balance)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more && <MoreButton onClick={() => setLimit(limit * 3)}>Show earlier entries</MoreButton>}
    </Section>
  );
}
