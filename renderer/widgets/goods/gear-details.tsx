import type { Gear } from '#shared/domain/gear';
import { BULK_NAMES, BULKS, SUPPLIES, SUPPLY_NAMES } from '#shared/supply-terms';
import { GEAR_KINDS } from '#shared/terms';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Check, optionsOf, Select } from '../../ui/choices';
import { useDraftEditor } from '../../ui/editor';
import { Field, FormDialog, numeric, useDraft } from '../../ui/form';
import { TextArea } from '../../ui/input';
import { AbilitiesField } from '../abilities/abilities-field';

export function GearDetails({ gear }: { gear: Gear }) {
  const { draft, bind } = useDraft({
    ...gear,
    quantity: String(gear.quantity),
    worth: String(gear.worth),
  });
  const lines = useDraftEditor({ abilities: gear.abilities });
  const counts = useData('supplies.counted', {}).data ?? { supplies: false, load: false };
  const offered = SUPPLIES.filter((one) => counts.supplies || [gear.supply, 'torch'].includes(one));
  const uses = [[null, 'Nothing that runs out'], ...optionsOf(offered, SUPPLY_NAMES)] as const;
  return (
    <FormDialog
      title="Gear"
      wide
      submit={() =>
        send('gear.update', {
          ...draft,
          ...lines.value,
          quantity: numeric(draft.quantity),
          worth: numeric(draft.worth),
        })
      }
      action="Done"
    >
      <Field label="Name" {...bind('name')} autoFocus />
      <div className="columns">
        <Select label="Counts as" options={optionsOf(GEAR_KINDS)} {...bind('kind')} />
        <Field label="Quantity" {...bind('quantity')} />
        <Field label="Worth of each" {...bind('worth')} />
      </div>
      <div className="columns">
        <Check {...bind('twoHanded')}>Two-handed</Check>
        <Check {...bind('magic')}>Magic</Check>
        <Check {...bind('broken')}>Broken</Check>
      </div>
      <div className="columns">
        <Select label="Used as" options={uses} {...bind('supply')} />
        {counts.load && (
          <Select label="Weighs" options={optionsOf(BULKS, BULK_NAMES)} {...bind('bulk')} />
        )}
      </div>
      <TextArea
        label="Notes"
        placeholder="For you alone. The players see its name and its known abilities."
        {...bind('notes')}
      />
      <AbilitiesField holder="item" editor={lines} />
    </FormDialog>
  );
}
