import { writeRule } from '#shared/abilities/write';
import type { Sheet } from '#shared/contract/party';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { ChoiceButton, ChoiceList } from '../../ui/choice-list';
import { showDialog } from '../../ui/dialog';
import { useDraftEditor } from '../../ui/editor';
import { FormDialog } from '../../ui/form';
import { Section } from '../../ui/view';
import { AbilitiesField } from '../../widgets/abilities/abilities-field';
import { HeldAbilities } from '../../widgets/goods/held-abilities';

const TITLE = 'Secret Weapon Techniques';

function TechniquesDialog({ sheet }: { sheet: Sheet }) {
  const editor = useDraftEditor({ abilities: sheet.abilities });
  const draft = { ...editor.value, characterId: sheet.id };
  const { data: starters = [] } = useData('character.starterTechniques', {});
  const offered = starters.filter(({ name }) => draft.abilities.every((had) => had.name !== name));
  return (
    <FormDialog title={TITLE} wide submit={() => send('character.update', draft)} action="Done">
      <AbilitiesField holder="character" label="Techniques" editor={editor} />
      <h3 className="caption">Or learn one of these</h3>
      <ChoiceList aria-label="Starter techniques">
        {offered.map((technique) => (
          <ChoiceButton
            key={technique.name}
            note={writeRule(technique)}
            onClick={() => editor.set({ abilities: [...draft.abilities, technique] })}
          >
            <b>{technique.name}</b>
          </ChoiceButton>
        ))}
      </ChoiceList>
    </FormDialog>
  );
}

export const editTechniques = (sheet: Sheet): void =>
  showDialog(<TechniquesDialog sheet={sheet} />);

export function TechniquesSection({ sheet }: { sheet: Sheet }) {
  const { id: characterId, techniques } = sheet;
  if (techniques.length === 0) return null;
  const edit = (
    <Button compact aria-label="Edit the techniques" onClick={() => editTechniques(sheet)}>
      Edit
    </Button>
  );
  return (
    <Section title={TITLE} tools={edit}>
      <HeldAbilities
        powers={techniques}
        of={{ characterId }}
        name="the technique"
        userId={characterId}
        save={(abilities) => act('character.update', { characterId, abilities })}
      />
    </Section>
  );
}
