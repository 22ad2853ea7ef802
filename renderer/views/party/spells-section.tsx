import type { CharacterCard, Sheet, SpellView } from '#shared/contract/party';
import type { SpellText } from '#shared/domain/creature';
import { number } from '#shared/words';
import { act, remove, send } from '../../data/commands';
import { openFight } from '../../data/position';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { textField, useDraftEditor } from '../../ui/editor';
import { FormDialog } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { Picker } from '../../ui/picker';
import { Section } from '../../ui/view';
import { SpellChoices } from '../../widgets/characters/level-choices';
import { SheetItem } from '../../widgets/characters/sheet-item';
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

interface SpellRowProps {
  spell: SpellView;
  sheet: Sheet;
  party: CharacterCard[];
}

function SpellRow({ spell, sheet: { id: characterId, inAFight }, party }: SpellRowProps) {
  const ids = { characterId, id: spell.id };
  async function cast() {
    if (inAFight || !spell.takesTargets) {
      const fightId = (await act('spell.cast', ids))?.value;
      if (fightId) openFight(fightId);
      return;
    }
    const members = party
      .filter((c) => c.status === 'active')
      .map((c) => ({
        id: c.id,
        label: c.name,
        note: `${number(c.hits)} of ${c.maxHits} Hits`,
        run: () => act('spell.cast', { ...ids, targetId: c.id }),
      }));
    const other = { id: 0, label: 'Someone or something else', run: () => act('spell.cast', ids) };
    const choices = spell.isHostile ? [other, ...members] : [...members, other];
    showDialog(<Picker title={`Cast ${spell.name} on`} choices={choices} />);
  }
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

export function SpellsSection({ sheet, party }: { sheet: Sheet; party: CharacterCard[] }) {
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
          <SpellRow key={spell.id} spell={spell} sheet={sheet} party={party} />
        ))}
      </ul>
      <SpellChoices sheet={sheet} />
    </Section>
  );
}
