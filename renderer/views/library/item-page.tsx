import type { ItemView } from '#shared/contract/library';
import type { Item } from '#shared/domain/library';
import { ITEM_KIND_NAMES, ITEM_KINDS } from '#shared/items';
import { count } from '#shared/words';
import { act, offerUndo, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { choice, inPlace, textField } from '../../ui/editor';
import { numericOrNull } from '../../ui/form';
import { AbilitiesField } from '../../widgets/abilities/abilities-field';
import { CharacterPicker } from './character-picker';
import { EntryPage, TableLink } from './entry-page';

const KINDS = optionsOf(ITEM_KINDS, ITEM_KIND_NAMES);

function Details({ item }: { item: ItemView }) {
  const { id, name } = item;
  const editor = inPlace<Item>(item, (patch, options) =>
    send('library.updateItem', { ...patch, id }, options),
  );
  async function give(characterId: number | null, who: string, price: number) {
    if (await act('library.giveItem', { id, characterId, price }))
      offerUndo(`${who} ${price > 0 ? 'buys' : 'gains'} ${name}`);
  }
  const choose = (price: number) =>
    showDialog(
      <CharacterPicker
        title={price > 0 ? `Sell ${name} for ${count(price, 'thaler')} to` : `Give ${name} to`}
        give={(c) => give(c.id, c.name, price)}
        others={[{ id: 0, label: 'The party', run: () => give(null, 'The party', price) }]}
      />,
    );
  const asked = item.price ?? 0;
  return (
    <EntryPage
      section="items"
      entry={item}
      rename={(text) => send('library.updateItem', { id, name: text })}
      detail={
        <>
          {item.role === 'equipment' ? 'In no Trove. It is in' : 'Troves roll it from'}{' '}
          <TableLink table={item.table} />: {item.rolled}
        </>
      }
    >
      <div className="row">
        <Button gold data-use hint="Enter" onClick={() => choose(0)}>
          Give it to…
        </Button>
        {asked > 0 && (
          <Button onClick={() => choose(asked)}>Sell it for {count(asked, 'thaler')} to…</Button>
        )}
      </div>
      {textField(editor, 'text', 'Description', String, {
        long: true,
        placeholder: 'What it looks like, and what is said of it',
      })}
      <AbilitiesField holder="item" editor={editor} />
      <div className="columns">
        {textField(editor, 'price', 'Price in thalers', numericOrNull, {
          placeholder: 'Not for sale',
        })}
        <Select label="Kind" options={KINDS} {...choice(editor, 'role')} />
      </div>
    </EntryPage>
  );
}

export function ItemPage({ id }: { id: number }) {
  const { data } = useData('library.item', { id });
  return data && <Details key={data.id} item={data} />;
}
