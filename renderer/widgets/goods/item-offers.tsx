import { ITEM_KIND_NAMES } from '#shared/items';
import { countedGear } from '#shared/sheet-words';
import { count } from '#shared/words';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { ChoiceButton, ChoiceList } from '../../ui/choice-list';

interface Props {
  typed: string;
  /** Who gets it, and on what terms. */
  deal: { characterId: number | null; source: string; price: number };
  onGiven: () => void;
}

/** The library's items whose names hold what is being typed as gear. */
export function ItemOffers({ typed, deal, onGiven }: Props) {
  const offers = useData('treasury.offers', typed ? { typed } : null).data ?? [];
  if (!typed || offers.length === 0) return null;
  return (
    <ChoiceList aria-label="From the library">
      {offers.map(({ id, name, role, quantity, price }) => {
        const give = async (paid: number) =>
          (await act('library.giveItem', { ...deal, id, quantity, price: paid })) && onGiven();
        return (
          <ChoiceButton
            key={id}
            note={`${ITEM_KIND_NAMES[role]}, from the library`}
            onClick={() => give(deal.price)}
            beside={
              price !== null &&
              price > 0 && (
                <Button compact title={`Buy ${name}`} onClick={() => give(price)}>
                  Buy for {count(price, 'thaler')}
                </Button>
              )
            }
          >
            <b>{countedGear({ name, quantity })}</b>
          </ChoiceButton>
        );
      })}
    </ChoiceList>
  );
}
