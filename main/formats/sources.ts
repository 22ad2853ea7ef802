// From files and pastes to items that a campaign will accept. Nothing here touches a campaign.
import { readFileSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { type Findings, importItem, type Pasted, type Progress } from '#shared/contract/imports';
import { type Choices, KIND_NAMES, NO_CHOICES, type ReadAs } from '#shared/import-choices';
import { Refusal, refuse } from '#shared/refusal';
import { count } from '#shared/words';
import { fromDisk, peek } from './first-bytes';
import { Undecided } from './found';
import { isFolder, pagesIn } from './notes/folder';
import { type Standing, standingAlone, vaultOf } from './notes/vault';
import { type AnyReading, checkHead, recognise, recogniseNotes, recogniseText } from './recognise';
import { UnsureLetters } from './syntax/letters';

export type Source = { path: string; standing?: Standing } | Pasted;

const MAX_WARNINGS = 1000;

const fileOf = (source: Source): string =>
  'path' in source ? basename(source.path) : 'file' in source ? source.file : '';

function bytesOf(source: Source): Uint8Array<ArrayBuffer> {
  if ('text' in source) return Buffer.from(source.text);
  if ('bytes' in source) return source.bytes;
  const { size, head } = peek(source.path);
  checkHead(head, size);
  return fromDisk(() => readFileSync(source.path));
}

async function readSource(source: Source, choices: Choices): Promise<AnyReading> {
  const { name } = parse(fileOf(source));
  if (choices.as === 'note')
    return recogniseNotes(
      bytesOf(source),
      name,
      'path' in source ? (source.standing ?? standingAlone(source.path)) : undefined,
      choices,
    );
  const reading =
    'text' in source
      ? recogniseText(source.text, '', choices)
      : await recognise(bytesOf(source), name, choices);
  // A map or a library file says for itself what it is.
  if (choices.as && !reading.excerpts && reading.found.some(({ kind }) => kind !== choices.as))
    refuse(`It cannot be read as ${KIND_NAMES[choices.as].toLowerCase()}.`);
  return reading;
}

/** What the preview shows is what the commit will take, so an item that it would not goes now. */
function validated({ found, excerpts, warnings }: AnyReading): Findings {
  const faults: string[] = [];
  const kept = found.flatMap((item, index) => {
    const { data, error } = importItem.safeParse(item);
    if (data) return { item: data, excerpt: excerpts?.[index] ?? null };
    const message = error.issues[0]?.message ?? '';
    const reason = message.endsWith('.') ? message : 'Part of it is out of range.';
    if (found.length === 1) refuse(reason);
    faults.push(`“${item.name.slice(0, 80)}” was left out. ${reason}`);
    return [];
  });
  if (kept.length === 0) refuse(faults[0] ?? warnings[0] ?? 'There is nothing in it to import.');
  return {
    items: kept.map(({ item }) => item),
    excerpts: kept.map(({ excerpt }) => excerpt),
    warnings: [...warnings, ...faults],
  };
}

const cannotImport = (file: string, reason: string): string =>
  file ? `“${file}” cannot be imported. ${reason}` : reason;

/** Among several files, one that cannot be read is a warning. Alone, it is a refusal. */
export async function readSources(
  sources: Source[],
  onProgress?: (progress: Progress) => void,
  choices = NO_CHOICES,
): Promise<Findings> {
  const readings: Findings[] = [];
  const answers = new Set<ReadAs>();
  const isAlone = sources.length === 1;
  for (const [i, source] of sources.entries()) {
    const file = fileOf(source);
    onProgress?.({
      doing: `Reading ${file || 'the text'}`,
      share: isAlone ? null : i / sources.length,
    });
    try {
      const findings = validated(await readSource(source, choices));
      const warnings = findings.warnings.map((text) => (isAlone ? text : `${file}: ${text}`));
      readings.push({ ...findings, warnings });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof UnsureLetters) {
        if (isAlone) throw error;
        error.message += ' Import it by itself to choose.';
      }
      if (error instanceof Undecided && isAlone && error.kinds.length > 1) throw error;
      if (error instanceof Undecided) for (const kind of error.kinds) answers.add(kind);
      readings.push({ items: [], excerpts: [], warnings: [cannotImport(file, error.message)] });
    }
  }
  const items = readings.flatMap((reading) => reading.items);
  const warnings = readings.flatMap((reading) => reading.warnings);
  const reasons = warnings.slice(0, 3).join(' ');
  if (items.length === 0)
    throw answers.size > 0 ? new Undecided(reasons, [...answers]) : new Refusal(reasons);
  const more = warnings.splice(MAX_WARNINGS).length;
  if (more > 0) warnings.push(`And ${count(more, 'more warning')}.`);
  return { items, excerpts: readings.flatMap((reading) => reading.excerpts), warnings };
}

export interface Wanted extends Choices {
  sources: Source[];
}

/** The window also takes folders, which are taken to hold notes. */
export async function readWanted(
  { sources, ...choices }: Wanted,
  onProgress?: (progress: Progress) => void,
): Promise<Findings> {
  const folderOf = (source: Source) => 'path' in source && isFolder(source.path) && source.path;
  if (!sources.some(folderOf)) return readSources(sources, onProgress, choices);
  const pages = sources.flatMap((source): Source[] => {
    const folder = folderOf(source);
    return folder ? vaultOf(folder, pagesIn(folder)) : [source];
  });
  return readSources(pages, onProgress, { ...choices, as: 'note' });
}
