import { SHELVES, type Shelf } from '#shared/shelves';
import { type Sent, send } from '../../data/commands';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { Check, toggled } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Form, useDraft } from '../../ui/form';
import { SHELF_NAMES } from './shelves';

type Part = { shelf: Shelf; ids: number[] | null };

/** Gives the name of the file, or null if the GM thought better of it. */
async function saveLibrary(name: string, parts: Part[], own = false): Promise<Sent<string | null>> {
  const file = await send('library.file', { parts, own });
  if (file.kind !== 'done') return file;
  const { text, contents } = file.value;
  const saved = await send('app.saveText', { name, extension: 'json', text });
  if (saved.kind === 'done' && saved.value) notify({ text: `Saved ${contents} in ${saved.value}` });
  return saved;
}

export async function exportPart(name: string, shelf: Shelf, ids: number[]): Promise<void> {
  const result = await saveLibrary(name, [{ shelf, ids }]);
  if ('sentence' in result) notify({ text: result.sentence, problem: true });
}

export default function ExportLibrary() {
  const close = useClose();
  const campaign = useData('campaign.overview', {}).data?.name;
  const { draft, bind, patch } = useDraft({ shelves: [...SHELVES], own: false });
  const parts = draft.shelves.map((shelf) => ({ shelf, ids: null }));
  return (
    <Dialog title="Export the library">
      <Form
        submit={() => saveLibrary(`${campaign} library`, parts, draft.own)}
        onDone={(file) => file && close()}
        action="Export…"
        focusAction
      >
        <p className="dim">
          Import the file into another campaign, which skips whatever it has already.
        </p>
        <div className="columns">
          {SHELVES.map((shelf) => (
            <Check
              key={shelf}
              value={draft.shelves.includes(shelf)}
              onChange={(on) => patch({ shelves: toggled(draft.shelves, shelf, on) })}
            >
              {SHELF_NAMES[shelf]}
            </Check>
          ))}
        </div>
        <Check {...bind('own')}>Only what I have added or changed</Check>
      </Form>
    </Dialog>
  );
}
