import { NOTE_KINDS, type NoteKind } from '#shared/terms';
import { capitalised } from '#shared/words';
import { send } from '../../data/commands';
import { openJournal } from '../../data/position';
import { Segments } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Field, Form, useDraft } from '../../ui/form';

export const KIND_OPTIONS = NOTE_KINDS.map((kind) => [kind, capitalised(kind)] as const);

export function NewNote() {
  const close = useClose();
  const { draft, bind } = useDraft<{ title: string; kind: NoteKind }>({
    title: '',
    kind: 'person',
  });
  return (
    <Dialog title="New note">
      <Form
        submit={() => send('note.create', draft)}
        onDone={(id) => {
          close();
          openJournal('note', id);
        }}
        action="Write it"
      >
        <Field label="Title" placeholder="Who or what is it about?" {...bind('title')} autoFocus />
        <Segments label="Kind" options={KIND_OPTIONS} {...bind('kind')} />
      </Form>
    </Dialog>
  );
}
