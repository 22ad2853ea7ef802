import type { Sheet, SpellView } from '#shared/contract/party';
import type { SpellText } from '#shared/domain/creature';
import { act, remove, send } from '../../data/commands';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { textField, useDraftEditor } from '../../ui/editor';
import { FormDialog } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { Section } from '../../ui/view';
import { SpellChoices } from '../../widgets/characters/level-choices';
import { SheetItem } from '../../widgets/characters/sheet-item';
import { showPowers } from '../../widgets/effects/powers';
import { SpellFields } from '../../widgets/spell-fields';

function SpellDetails({ characterId, spell }: { characterId: number; spell: SpellView }) {
  const editor = useDraftEditor<SpellText>(spell);
  const input = { ...editor.value, characterId, id: spell.id };
  return (
    <FormDialog title="Spell" submit={() => send('spell.update', input)} action="Done">
      {textField(editor, 'name', 'Name', String, { first: true })}
      <SpellFields editor={editor} />
    </FormDialog>
  );
}

function SpellRow({ spell, sheet: { id: characterId } }: { spell: SpellView; sheet: Sheet }) {
  const ids = { characterId, id: spell.id };
  const cast = () =>
    showPowers({ user: { type: 'character', id: characterId }, spellId: spell.id });
  return (
    <SheetItem list="spells" id={spell.id}>
      <div className="grow" title={spell.text}>
        <b>{spell.name}</b>
        <div className="dim small">{spell.summary}</div>
      </div>
      {spell.spent ? (
        <Pill>Returns at dawn</Pill>
      ) : (
        <Button
          compact
          aria-label={`Cast ${spell.name}`}
          title={spell.refusal ?? undefined}
          onClick={cast}
        >
          Cast
        </Button>
      )}
      <Menu
        label={`More for ${spell.name}`}
        items={[
          ['Details…', () => showDialog(<SpellDetails characterId={characterId} spell={spell} />)],
          [
            spell.spent ? 'Mark as ready' : 'Mark as cast',
            () => act('spell.setReady', { ...ids, ready: spell.spent }),
          ],
          ['Forget', () => remove(spell.name, 'spell.forget', ids)],
        ]}
      />
    </SheetItem>
  );
}

export function SpellsSection({ sheet }: { sheet: Sheet }) {
  const style = (
    <Inline
      className="small"
      label="Style"
      placeholder="Style: bard, scientist…"
      value={sheet.style}
      save={(text) => send('character.update', { characterId: sheet.id, style: text })}
    />
  );
  return (
    <Section title="Spells" tools={style}>
      <ul className="stack tight">
        {sheet.spells.map((spell) => (
          <SpellRow key={spell.id} spell={spell} sheet={sheet} />
        ))}
      </ul>
      <SpellChoices sheet={sheet} />
    </Section>
  );
}
