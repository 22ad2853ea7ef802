import type { CharacterCard } from '#shared/contract/party';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { Menu } from '../../ui/menu';
import { AbilityList } from '../../widgets/abilities/ability-list';
import { withQuantity } from '../../widgets/goods/entry-text';
import { GearNotes, HeldBy, History } from '../../widgets/goods/goods-history';
import { handOverItems } from '../../widgets/goods/hand-over-dialog';
import { GearAbilities } from '../../widgets/goods/held-abilities';
import { recipientsFrom } from '../../widgets/goods/recipients';

export function FoundGoods({ words, party }: { words: string; party: CharacterCard[] }) {
  const { data: found } = useData('treasury.find', { words });
  if (!found) return null;
  const { goods, troves, more } = found;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="stack" aria-label="Goods found" tabIndex={0}>
      {goods.map((item) => (
        <article key={JSON.stringify(item.key)} className="card stack tight" aria-label={item.name}>
          <div className="row">
            <h2 className="grow">{withQuantity(item.name, item.quantity)}</h2>
            <HeldBy holder={item.holder} />
            {item.held && (
              <Menu
                label={`More for ${item.name}`}
                items={handOverItems(item.held.gear, recipientsFrom(item.held.holderId, party))}
              />
            )}
          </div>
          <GearNotes notes={item.notes} />
          {item.held && <GearAbilities {...item.held} />}
          <History goods={item} />
        </article>
      ))}
      {troves.map(({ id, name, item, notes, abilities, state }) => (
        <article key={id} className="card stack tight" aria-label={item}>
          <div className="row">
            <h2 className="grow">{item}</h2>
            <Pill tone="blue">Not yet safe</Pill>
          </div>
          <GearNotes notes={notes} />
          <AbilityList className="small" abilities={abilities} />
          <p className="dim small">
            In the Trove of {name}, which is {state}.
          </p>
        </article>
      ))}
      <p role="status" className="dim">
        {goods.length + troves.length === 0 && 'Nobody has ever had anything of that name.'}
        {more && 'There are more. Type another word to narrow them.'}
      </p>
    </section>
  );
}
