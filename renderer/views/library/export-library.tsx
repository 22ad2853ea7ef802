import { LIBRARY_SECTIONS, type LibrarySection } from '#shared/library-sections';
import { type Sent, send } from '../../data/commands';
import { complain, notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { Check, Select, toggled } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Form, useDraft } from '../../ui/form';
import { SECTION_NAMES } from './sections';

type Part = { section: LibrarySection; ids: number[] | null };

type Sheet = Extract<LibrarySection, 'bestiary' | 'spells' | 'items'>;

const FORMS: [Sheet | null, string][] = [
  [null, 'A library file'],
  ['bestiary', 'Monsters as CSV'],
  ['spells', 'Spells as CSV'],
  ['items', 'Items as CSV'],
];

/** Gives the name of the file, or null if the GM thought better of it. */
async function save(
  name: string,
  extension: 'json' | 'csv',
  file: Sent<{ text: string; contents: string }>,
): Promise<Sent<string | null>> {
  if (file.kind !== 'done') return file;
  const { text, contents } = file.value;
  const saved = await send('app.saveText', { name, extension, text });
  if (saved.kind === 'done' && saved.value) notify({ text: `Saved ${contents} in ${saved.value}` });
  return saved;
}

const saveLibrary = async (name: string, parts: Part[], own = false) =>
  save(name, 'json', await send('library.file', { parts, own }));

const saveSheet = async (name: string, section: Sheet, own: boolean) =>
  save(name, 'csv', await send('library.csv', { section, own }));

export async function exportPart(
  name: string,
  section: LibrarySection,
  ids: number[],
): Promise<void> {
  const result = await saveLibrary(name, [{ section, ids }]);
  if ('sentence' in result) complain(result.sentence);
}

export default function ExportLibrary() {
  const close = useClose();
  const campaign = useData('campaign.overview', {}).data?.name;
  const { draft, bind, patch } = useDraft<{
    sheet: Sheet | null;
    sections: LibrarySection[];
    own: boolean;
  }>({ sheet: null, sections: [...LIBRARY_SECTIONS], own: false });
  const { sheet, own } = draft;
  const parts = draft.sections.map((section) => ({ section, ids: null }));
  return (
    <Dialog title="Export the library">
      <Form
        submit={() =>
          sheet
            ? saveSheet(`${campaign} ${sheet}`, sheet, own)
            : saveLibrary(`${campaign} library`, parts, own)
        }
        onDone={(file) => file && close()}
        action="Export…"
        focusAction
      >
        <p className="dim">
          Import the file into another campaign, which skips whatever it has already.
        </p>
        <Select label="Save as" options={FORMS} {...bind('sheet')} />
        {!sheet && (
          <div className="row wrap">
            {LIBRARY_SECTIONS.map((section) => (
              <Check
                key={section}
                value={draft.sections.includes(section)}
                onChange={(on) => patch({ sections: toggled(draft.sections, section, on) })}
              >
                {SECTION_NAMES[section]}
              </Check>
            ))}
          </div>
        )}
        <Check {...bind('own')}>Only what I have added or changed</Check>
      </Form>
    </Dialog>
  );
}
