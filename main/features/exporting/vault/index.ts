import type { QueryContext } from '#play/context';
import { gearView } from '#play/gear-view';
import { calendarOf, reminderRows } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { gearRows } from '#records/character-rows';
import { holdingRows } from '#records/holdings';
import { thalersOf } from '#records/ledger';
import { handoutRows } from '#records/players-screen';
import { dateOf } from '#shared/calendar';
import { openWords } from '#shared/markup';
import { count } from '#shared/words';
import { readPicture } from '#store/pictures';
import { abilityLines, gearList, nested } from './abilities';
import { characterPages } from './characters';
import { holdingPages, placePages } from './holdings';
import { nightPages, notePages } from './journal';
import { libraryPages } from './library';
import { Linker } from './linker';
import { blocks, frontMatter, list, literal, oneLine, section } from './markdown';
import { recurringSection } from './money';
import type { Page, Vault } from './page';
import { rumoursSection } from './plots';
import { regionExport } from './region';

interface VaultFile {
  /** Folders and then the file's name. */
  path: string[];
  content: string | Uint8Array;
}

function homePage(vault: Vault, pages: Page[], region: string): string {
  const { db, links, night, now, conditions } = vault;
  const { name, regionPicture } = campaignRow.get(db, 1);
  const date = (minute: number) => dateOf(calendarOf(db), minute);
  const listed = pages.filter(({ subject }) => subject.type !== 'item');
  const contents = [...Map.groupBy(listed, ({ folder }) => folder.at(-1) ?? '')].map(
    ([folder, some]) =>
      section(folder, some.map(({ subject, title }) => links.link(subject, title)).join(' · ')),
  );
  const stash = gearRows.of(db, ['characterId', null]).map((gear) => gearView(vault, gear, null));
  const reminders = reminderRows
    .all(db)
    .filter(({ done }) => !done)
    .sort((a, b) => a.dueAt - b.dueAt)
    .map(({ dueAt, text }) => literal(`${date(dueAt)}: ${text}`));
  return blocks(
    `# ${literal(name)}`,
    literal(`Game night ${night} · ${date(now)}`),
    links.picture(regionPicture, 'Region'),
    region,
    section('The party has', `${list([count(thalersOf(db, null), 'thaler')])}\n${gearList(stash)}`),
    recurringSection(vault, null),
    section('Reminders', list(reminders)),
    rumoursSection(vault, null),
    ...contents,
    section(
      'Conditions',
      nested(conditions.map((one) => [literal(one.name), abilityLines(one.abilities)])),
    ),
    section('Handouts', ...handoutRows.all(db).map((one) => links.picture(one.picture, one.name))),
  );
}

/** The campaign as Markdown, a file at a time. `maps` are PNGs by Holding. */
export function* vaultFiles(
  ctx: QueryContext,
  maps: Map<number, Uint8Array>,
  onProgress?: (share: number) => void,
): Generator<VaultFile> {
  const { db } = ctx;
  const links = new Linker(db);
  const vault: Vault = { ...ctx, links, drawnMaps: new Map() };

  // Where names clash, the earlier keeps its own, and the later is numbered.
  const kinds = [characterPages, nightPages, notePages, holdingPages, placePages, libraryPages];
  const pages = kinds
    .flatMap((pagesOf) => pagesOf(vault))
    .map((page) => ({ ...page, file: links.reserve(page.title, 'md') }));
  for (const { subject, file, holds = [] } of pages) {
    links.place(subject, file);
    for (const held of holds)
      links.place(held.subject, held.heading ? `${file}#${held.heading}` : file);
  }

  for (const { id, name } of holdingRows.all(db)) {
    const content = maps.get(id);
    if (!content) continue;
    const file = `${links.reserve(`${name} map`, 'png')}.png`;
    vault.drawnMaps.set(id, `![[${file}]]`);
    yield { path: ['Pictures', file], content };
  }

  const region = regionExport(vault);
  if (region) yield { path: ['Pictures', region.file], content: region.picture };

  const home = links.reserve(campaignRow.get(db, 1).name, 'md');
  yield { path: [`${home}.md`], content: `${homePage(vault, pages, region?.text ?? '')}\n` };

  for (const [done, { folder, file, title, write }] of pages.entries()) {
    links.here = file;
    const { properties, body } = write();
    // Obsidian heads a page with its file name, so a title is needed only where that differs.
    const differs = file !== title;
    const alias = openWords(title);
    const head = frontMatter({ ...properties, aliases: alias && alias !== file ? [alias] : null });
    const content = `${blocks(head, differs && `# ${literal(oneLine(title))}`, ...body)}\n`;
    yield { path: [...folder, `${file}.md`], content };
    onProgress?.(done / pages.length);
  }

  for (const [hash, file] of links.pictures) {
    const picture = readPicture(db, hash);
    if (picture) yield { path: ['Pictures', file], content: picture.bytes };
  }
}
