import { NOTE_KINDS, type NoteKind } from '#shared/terms';
import { send } from '../../data/commands';
import { openJournal } from '../../data/position';
import { optionsOf, Segments } from '../../ui/choices';
import { Field, FormDialog, useDraft } from '../../ui/form';

export const KIND_OPTIONS = optionsOf(NOTE_KINDS);

/** One made at a place belongs there, and the GM stays on that page. */
export function NewNote({ placeId = null }: { placeId?: number | null }) {
  const { draft, bind } = useDraft<{ title: string; kind: NoteKind }>({
    title: '',
    kind: 'person',
  });
  return (
    <FormDialog
      title="New note"
      submit={() => send('note.create', { ...draft, placeId })}
      onDone={(id) => placeId === null && openJournal('note', id)}
      action={placeId === null ? 'Write it' : 'Add it'}
    >
      <Field label="Title" placeholder="Who or what is it about?" {...bind('title')} autoFocus />
      <Segments label="Kind" options={KIND_OPTIONS} {...bind('kind')} />
    </FormDialog>
  );
}
