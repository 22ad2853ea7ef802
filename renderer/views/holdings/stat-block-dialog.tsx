import type { StatBlock } from '#shared/domain/monster';
import { ARMOURS, MELEE_WEAPONS, MISSILE_WEAPONS } from '#shared/terms';
import { capitalised } from '#shared/words';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Check, Select } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Field, Form, numeric, numericOrNull, useDraft } from '../../ui/form';

const named = <T extends string>(values: readonly T[]) =>
  values.map((value) => [value, capitalised(value)] as const);

export function StatBlockDialog({ groupId, block }: { groupId: number; block: StatBlock }) {
  const { draft, bind, patch } = useDraft({
    ...block,
    level: String(block.level),
    fc: String(block.fc ?? ''),
    attacks: String(block.attacks),
  });
  const library = useData('library.spells', {}).data ?? [];
  const unknown = library.filter((spell) => draft.spells.every(({ name }) => name !== spell.name));
  const edited = {
    ...draft,
    level: numeric(draft.level),
    fc: numericOrNull(draft.fc),
    attacks: numeric(draft.attacks),
  };
  return (
    <Dialog title={block.plural} wide>
      <Form
        submit={() => send('monsters.updateBlock', { groupId, block: edited })}
        onDone={useClose()}
        action="Done"
      >
        <div className="columns">
          <Field label="Name" {...bind('name')} autoFocus />
          <Field label="Plural" {...bind('plural')} />
        </div>
        <div className="columns">
          <Field label="Level" {...bind('level')} />
          <Field label="FC" placeholder="By Tier" {...bind('fc')} />
          <Field label="Attacks" {...bind('attacks')} />
          <Field label="Damage" placeholder="By the rules" {...bind('damage')} />
        </div>
        <div className="columns">
          <Select label="Armour" options={named(ARMOURS)} {...bind('armour')} />
          <Select
            label="Melee weapon"
            options={named([...MELEE_WEAPONS, 'natural', 'unarmed'] as const)}
            {...bind('melee')}
          />
          <Select<StatBlock['missile']>
            label="Missile weapon"
            options={[[null, 'None'], ...named(MISSILE_WEAPONS)]}
            {...bind('missile')}
          />
        </div>
        <div className="columns">
          <Check {...bind('shield')}>Shield</Check>
          <Check {...bind('fearless')}>Fearless</Check>
          <Check {...bind('named')}>Named: takes critical wounds</Check>
        </div>
        <Field label="Abilities" {...bind('abilities')} />
        <div className="row wrap">
          <Select
            bare
            label="Add a spell"
            options={[['', 'Add a spell…'], ...unknown.map(({ name }) => [name, name] as const)]}
            value=""
            onChange={(name) =>
              patch({
                spells: [...draft.spells, ...unknown.filter((spell) => spell.name === name)],
              })
            }
          />
          {draft.spells.map((spell) => (
            <button
              key={spell.name}
              type="button"
              className="pill blue"
              aria-label={`Remove ${spell.name}`}
              onClick={() => patch({ spells: draft.spells.filter((other) => other !== spell) })}
            >
              {spell.name} ×
            </button>
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
