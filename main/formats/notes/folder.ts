import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '#shared/refusal';
import { number } from '#shared/words';
import { fromDisk } from '../first-bytes';

const MOST_ENTRIES = 10_000;

export const isFolder = (path: string): boolean =>
  fromDisk(() => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);

/** The pages in a folder such as an Obsidian vault, whose settings lie in hidden folders. */
export function pagesIn(root: string): string[] {
  const [folders, pages] = [[root], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    const entries = fromDisk(() => readdirSync(folder, { withFileTypes: true }));
    seen += entries.length;
    if (seen > MOST_ENTRIES)
      refuse(`That folder holds over ${number(MOST_ENTRIES)} files. Choose one inside it.`);
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (/\.(md|markdown|txt)$/i.test(entry.name)) pages.push(join(folder, entry.name));
    }
  }
  if (pages.length === 0) refuse('That folder has no Markdown or text file. Choose its files.');
  return pages;
}
