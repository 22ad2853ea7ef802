// Obsidian tells two pages of one name apart by their folders, and the journal by their titles.
import { basename, dirname, parse, posix, relative, sep } from 'node:path';
import { cleanText } from '../text/rows';

/** What a page cannot know of itself. */
export interface Standing {
  /** The name of the folder that it lies in. */
  folder: string;
  title: string;
  /** The title of the page that one of its links leads to. */
  titleOf(link: string): string | undefined;
}

export const standingAlone = (path: string): Standing => ({
  folder: basename(dirname(path)),
  title: parse(path).name,
  titleOf: () => undefined,
});

interface Page {
  /** From the root, as links are compared. */
  key: string;
  title: string;
}

const keyOf = (path: string): string =>
  cleanText(path)
    .toLowerCase()
    .replace(/\.(md|markdown|txt)$/, '');

/** "Orlo (Allies)", with as many folders as it takes to differ from its namesakes. */
function titlesOf(namesakes: string[]): string[] {
  const pages = namesakes.map((path) => {
    const { name, dir } = posix.parse(path);
    return { name, folders: dir.split('/').filter(Boolean) };
  });
  const deepest = Math.max(...pages.map(({ folders }) => folders.length));
  let titles = pages.map(({ name }) => name);
  for (let depth = 1; depth <= deepest && new Set(titles.map(keyOf)).size < pages.length; depth++) {
    titles = pages.map(({ name, folders }) =>
      folders.length > 0 ? `${name} (${folders.slice(-depth).join(', ')})` : name,
    );
  }
  return titles;
}

/** Obsidian takes the whole path, then the nearest page in or under the linking page's folder. */
function destination(link: string, from: string, namesakes: Page[]): Page | undefined {
  const folder = posix.join(posix.dirname(from), '/');
  const wanted = posix.join(/^\.\.?\//.test(link) ? folder : '/', link);
  const endsSo = namesakes.filter(({ key }) => key.endsWith(wanted));
  return (
    endsSo.find(({ key }) => key === wanted) ??
    endsSo.find(({ key }) => key.startsWith(folder)) ??
    endsSo[0] ??
    // Only a part of the vault may have been dropped.
    namesakes.findLast(({ key }) => wanted.endsWith(key))
  );
}

/** The standing of each of the pages under `root`. */
export function vaultOf(root: string, paths: string[]): { path: string; standing: Standing }[] {
  const within = (path: string) => posix.join('/', relative(root, path).replaceAll(sep, '/'));
  const byName = Map.groupBy(
    paths.toSorted((a, b) => a.length - b.length),
    (path) => keyOf(posix.basename(within(path))),
  );
  const pages = new Map(
    [...byName].map(([name, namesakes]) => {
      const titles = titlesOf(namesakes.map(within));
      const page = (path: string, at: number) => ({
        path,
        key: keyOf(within(path)),
        title: titles[at] ?? name,
      });
      return [name, namesakes.map(page)];
    }),
  );
  const all = [...pages.values()].flat().sort((a, b) => (a.path < b.path ? -1 : 1));
  return all.map(({ path, key, title }) => {
    const titleOf = (link: string) =>
      destination(keyOf(link), key, pages.get(keyOf(posix.basename(link))) ?? [])?.title;
    return { path, standing: { ...standingAlone(path), title, titleOf } };
  });
}
