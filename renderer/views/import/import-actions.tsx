import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Pasted } from '#shared/contract/imports';
import type { ReadAs } from '#shared/import-choices';
import { useAction, useBindings } from '../../actions/bindings';
import { act } from '../../data/commands';
import { complain, notify } from '../../data/notices';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';
import { bytesOf } from '../../ui/picture-files';
import styles from './import-actions.module.css';

const ImportDialog = onDemand(() => import('./import-dialog'));

const EDITABLE = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio])';
const NO_FILTER = /\n|^.{41}/;

const hasDialog = () => useBindings.getState().layers.length > 0;
const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

/** By its path, since the journal's editor is inside a shadow root. */
const isInField = (event: Event, fields: string) =>
  event.composedPath().some((node) => node instanceof Element && node.matches(fields));

function preview(pasted: Pasted[] | null, as: ReadAs | null = null): void {
  // The last import's notice would lie over this one's button.
  notify(null);
  showDialog(<ImportDialog pasted={pasted} as={as} />);
}

async function chooseFiles(as: ReadAs | null): Promise<void> {
  if ((await act('import.choose', {}))?.value) preview([], as);
}

/** A picture copied from another program lies on no disk, so its bytes go instead. */
async function takeFiles(files: File[]): Promise<void> {
  const asBytes = async (file: File) => ({ file: file.name, bytes: await bytesOf(file) });
  preview(window.trovekeeper.handOver(files) ? [] : await Promise.all(files.map(asBytes)));
}

function onPaste(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data || event.defaultPrevented || hasDialog()) return;
  const [text, files] = [data.getData('text/plain'), [...data.files]];
  // A view may open with the focus in its filter, where nobody means to paste a table.
  const isNoFilter = files.length > 0 || NO_FILTER.test(text.trim());
  if (isInField(event, EDITABLE) && !(isNoFilter && isInField(event, '[data-filter]'))) return;
  event.preventDefault();
  // A copied file may come with its name as text, and copied cells with a picture of themselves.
  if (files.length > 0 && window.trovekeeper.handOver(files)) preview([]);
  else if (text.trim()) preview([{ text }]);
  else if (files.length > 0) void takeFiles(files);
}

function onDrop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  // A note or a portrait takes the pictures that are dropped on it.
  if (files.length === 0 || event.defaultPrevented) return;
  event.preventDefault();
  if (hasDialog()) complain('Close this dialog, and drop the file again.');
  else void takeFiles(files);
}

/** True while files are held over a part of the window that would import them. */
function useDrops(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onOver = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      setOver(!event.defaultPrevented && !isInField(event, '[contenteditable]') && !hasDialog());
      event.preventDefault();
    };
    document.addEventListener('dragover', onOver, { signal });
    document.addEventListener('dragleave', (event) => event.relatedTarget || setOver(false), {
      signal,
    });
    document.addEventListener('drop', () => setOver(false), { signal, capture: true });
    // A drag that is called off need send no event, but the pointer moves only once it is over.
    document.addEventListener('pointermove', () => setOver(false), { signal });
    document.addEventListener('drop', onDrop, { signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

/** Import by menu, paste and drop. With no campaign open, a file can only be restored or opened. */
export function ImportActions({ hasCampaign }: { hasCampaign: boolean }) {
  useAction('campaign.import', () => chooseFiles(null));
  useAction('notes.import', hasCampaign && (() => chooseFiles('note')));
  useAction('campaign.paste', hasCampaign && (() => preview(null)));
  useEffect(() => {
    if (hasCampaign) document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [hasCampaign]);
  if (!useDrops()) return null;
  return (
    <div className={styles.dropZone}>
      <div className="card stack">
        <FileDown size={32} aria-hidden />
        <span className="name">{hasCampaign ? 'Drop to import' : 'Drop to open or restore'}</span>
        <span className="dim">
          {hasCampaign
            ? 'Maps, tables, monsters, characters, items, spells or notes'
            : 'A campaign, or an export of one'}
        </span>
      </div>
    </div>
  );
}
