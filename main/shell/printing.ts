import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { replaceFile } from '#campaign/safety/long-work';
import { refuse } from '#shared/refusal';
import { safeFileName } from '#store/file-names';

interface Saving {
  window: BrowserWindow;
  folder: string;
  name: string;
  extension: string;
}

/** Empty if the GM thought better of it. */
export async function askWhereToSave({ window, folder, name, extension }: Saving): Promise<string> {
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(folder, `${safeFileName(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (/\.trove$/i.test(filePath)) refuse('That name is for a campaign. Choose another.');
  return filePath;
}

/** Returns the file's name, or null if none was chosen. */
export async function saveAs(
  saving: Saving,
  content: () => Promise<Uint8Array | string>,
): Promise<string | null> {
  const filePath = await askWhereToSave(saving);
  if (!filePath) return null;
  const bytes = await content();
  await replaceFile(filePath, (draft) => writeFile(draft, bytes, { flush: true }));
  return basename(filePath);
}

/** The window's print styles hide everything but the sheet that it has laid out. */
export const pdfOf = (window: BrowserWindow): Promise<Uint8Array> =>
  window.webContents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true, printBackground: true });
