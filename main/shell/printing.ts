import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { safeFileName } from '#store/file-names';

interface Saving {
  window: BrowserWindow;
  folder: string;
  name: string;
  extension: string;
}

/** Returns the file's name, or null if the GM thought better of it. */
export async function saveAs(
  { window, folder, name, extension }: Saving,
  content: () => Promise<Uint8Array | string>,
): Promise<string | null> {
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(folder, `${safeFileName(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (!filePath) return null;
  await writeFile(filePath, await content());
  return basename(filePath);
}

/** The window's print styles hide everything but the sheet that it has laid out. */
export const pdfOf = (window: BrowserWindow): Promise<Uint8Array> =>
  window.webContents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true, printBackground: true });
