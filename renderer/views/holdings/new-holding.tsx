import { send } from '../../data/commands';
import { openHolding } from '../../data/position';
import { useData } from '../../data/queries';
import { Check, Select, Suggestions } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Field, Form, numericOrNull, useDraft } from '../../ui/form';

export default function NewHolding({ place = '' }: { place?: string }) {
  const close = useClose();
  const { data: atlas } = useData('holdings.atlas', {});
  const bestiary = useData('library.bestiary', {}).data ?? [];
  const { draft, bind, patch } = useDraft<{
    name: string;
    place: string;
    level: string;
    stock: boolean;
    kindId: number | null;
  }>({
    name: '',
    place,
    level: '',
    stock: true,
    kindId: null,
  });
  const partyLevel = atlas?.partyLevel ?? 1;
  const level = numericOrNull(draft.level) ?? partyLevel;
  const kinds = [
    [null, 'Pick for me'] as const,
    ...bestiary.map(({ id, plural }) => [id, plural] as const),
  ];
  return (
    <Dialog title="New Holding">
      <Form
        submit={() => send('holding.create', { ...draft, level })}
        onDone={(id) => {
          close();
          openHolding(id);
        }}
        action="Create Holding"
      >
        <div className="row top">
          <Field className="grow" label="Name" {...bind('name')} autoFocus />
          <Field
            className="grow"
            label="Level"
            placeholder={`${partyLevel}, as the party`}
            {...bind('level')}
          />
        </div>
        {level >= 1 && level < partyLevel && (
          <p className="warning">That is below the party’s level of {partyLevel}.</p>
        )}
        <Field label="Place" placeholder="A place of its own" {...bind('place')} />
        <Suggestions
          items={atlas?.places.slice(-6).map(({ name }) => name) ?? []}
          onPick={(name) => patch({ place: name })}
        />
        <Check {...bind('stock')}>Roll its rooms, residents and Trove</Check>
        {draft.stock && (
          <Select<number | null> label="Residents" options={kinds} {...bind('kindId')} />
        )}
      </Form>
    </Dialog>
  );
}
