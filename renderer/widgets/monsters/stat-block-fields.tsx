import type { StatBlock } from '#shared/domain/monster';
import { ARMOURS, MELEE_WEAPONS, MISSILE_WEAPONS } from '#shared/terms';
import { useData } from '../../data/queries';
import { PillButton } from '../../ui/badges';
import { Check, optionsOf, Select } from '../../ui/choices';
import { choice, type Editor, textField } from '../../ui/editor';
import { numeric, numericOrNull } from '../../ui/form';
import { AbilitiesField } from '../abilities/abilities-field';

function Spells({ editor }: { editor: Editor<StatBlock> }) {
  const { spells } = editor.value;
  const library = useData('library.spells', {}).data ?? [];
  const unknown = library.filter((spell) => spells.every(({ name }) => name !== spell.name));
  return (
    <div className="row wrap">
      <Select
        bare
        label="Add a spell"
        options={[['', 'Add a spell…'], ...unknown.map(({ name }) => [name, name] as const)]}
        value=""
        onChange={(name) =>
          editor.set({ spells: [...spells, ...unknown.filter((spell) => spell.name === name)] })
        }
      />
      {spells.map((spell) => (
        <PillButton
          key={spell.name}
          tone="blue"
          title={spell.text}
          aria-label={`Remove ${spell.name}`}
          onClick={() => editor.set({ spells: spells.filter((other) => other !== spell) })}
        >
          {spell.name} ×
        </PillButton>
      ))}
    </div>
  );
}

/** All of a stat block but its name and plural. */
export function StatBlockFields({ editor }: { editor: Editor<StatBlock> }) {
  return (
    <>
      <div className="columns">
        {textField(editor, 'level', 'Level', numeric)}
        {textField(editor, 'fc', 'FC', numericOrNull, { placeholder: 'By Tier' })}
        {textField(editor, 'hitDice', 'Hits', String, { placeholder: 'Usual' })}
        {textField(editor, 'attacks', 'Attacks', numeric)}
        {textField(editor, 'damage', 'Damage', String, { placeholder: 'Usual' })}
      </div>
      <div className="columns">
        <Select label="Armour" options={optionsOf(ARMOURS)} {...choice(editor, 'armour')} />
        <Select
          label="Melee weapon"
          options={optionsOf([...MELEE_WEAPONS, 'natural', 'unarmed'] as const)}
          {...choice(editor, 'melee')}
        />
        <Select<StatBlock['missile']>
          label="Missile weapon"
          options={[[null, 'None'], ...optionsOf(MISSILE_WEAPONS)]}
          {...choice(editor, 'missile')}
        />
      </div>
      <div className="row wrap">
        <Check {...choice(editor, 'shield')}>Shield</Check>
        <Check {...choice(editor, 'named')}>Named: takes critical wounds</Check>
      </div>
      <AbilitiesField editor={editor} />
      <Spells editor={editor} />
      {textField(editor, 'description', 'Description', String, {
        long: true,
        placeholder: 'What it looks like, and what it wants',
      })}
      {textField(editor, 'knownAs', 'Name for the players', String, {
        placeholder: 'Its name, without any %%secrets%%',
      })}
    </>
  );
}
