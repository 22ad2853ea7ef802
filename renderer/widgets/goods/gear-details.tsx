import type { Gear } from '#shared/domain/gear';
import { GEAR_KINDS } from '#shared/terms';
import { send } from '../../data/commands';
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
        <Check {...bind('torch')}>Torch</Check>
      </div>
      <TextArea
        label="Notes"
        placeholder="What it looks like, or what is known of it"
        {...bind('notes')}
      />
      <AbilitiesField holder="item" editor={lines} />
    </FormDialog>
  );
}
