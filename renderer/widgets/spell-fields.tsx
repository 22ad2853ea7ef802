import type { SpellText } from '#shared/domain/creature';
import { type Editor, textField } from '../ui/editor';
import { numeric, numericOrNull } from '../ui/form';
import { AbilitiesField } from './abilities/abilities-field';

/** All of a spell but its name. */
export function SpellFields({ editor }: { editor: Editor<SpellText> }) {
  return (
    <>
      {textField(editor, 'text', 'Description', String, { long: true })}
      <AbilitiesField editor={editor} label="Effects" moment="as an action" />
      <div className="columns">
        {textField(editor, 'level', 'Level', numericOrNull)}
        {textField(editor, 'rounds', 'Rounds to cast (0 is instant)', numeric)}
        {textField(editor, 'range', 'Range', String)}
      </div>
    </>
  );
}
