import type { GrimoireView } from '#shared/contract/library';
import type { SpellText } from '#shared/domain/creature';
import { listOf } from '#shared/words';
import { act, offerUndo, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { inPlace } from '../../ui/editor';
import { SpellFields } from '../../widgets/spell-fields';
import { CharacterPicker } from './character-picker';
import { EntryPage } from './entry-page';

function Details({ spell }: { spell: GrimoireView }) {
  const { id, name, knownBy } = spell;
  const teach = () =>
    showDialog(
      <CharacterPicker
        title={`Teach ${name} to`}
        prefer={(c) => c.isCaster && !spell.knownByIds.includes(c.id)}
        give={async (c) => {
          if (await act('spell.learn', { characterId: c.id, name }))
            offerUndo(`${c.name} learns ${name}`);
        }}
      />,
    );
  return (
    <EntryPage
      section="spells"
      entry={spell}
      detail={spell.summary}
      rename={(text) => send('library.updateSpell', { id, name: text })}
    >
      <div className="row">
        <Button gold data-use hint="Enter" onClick={teach}>
          Teach it to…
        </Button>
        {knownBy.length > 0 && <span className="dim small">Known by {listOf(knownBy)}</span>}
      </div>
      <SpellFields
        editor={inPlace<SpellText>(spell, (patch, options) =>
          send('library.updateSpell', { ...patch, id }, options),
        )}
      />
      <p className="dim small">Whoever knows it already keeps it as they learnt it.</p>
    </EntryPage>
  );
}

export function SpellPage({ id }: { id: number }) {
  const { data } = useData('library.spell', { id });
  return data && <Details key={data.id} spell={data} />;
}
