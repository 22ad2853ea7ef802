// Which reader a file is for, told by its content alone.
import { z } from 'zod';
import type { FoundRegion } from '#shared/contract/found-region';
import type { FoundNote } from '#shared/contract/imports';
import type { LibraryEntry } from '#shared/domain/library';
import { type Choices, NO_CHOICES } from '#shared/import-choices';
import type { FoundHolding } from '#shared/map/found-holding';
import { pictureType } from '#shared/pictures';
import { refuse } from '#shared/refusal';
import { beginsExport, EXPORT_MARK, nameInExport } from './campaign-export';
import { asciiOf, beginsCampaign, HEAD_BYTES, latin1 } from './first-bytes';
import type { Found, Reading } from './found';
import { readLibraryCsv } from './library-csv';
import { readLibraryFile } from './library-file';
import { checkMapSize, checkSize } from './limits';
import { isDonjon, readDonjon } from './maps/donjon';
import { readPicture } from './maps/picture';
import { beginsUvtt, isUvtt, readUvtt } from './maps/uvtt';
import { isWatabou, readWatabou } from './maps/watabou';
import { refuseDonjonSheet, refuseOtherMap } from './maps/wrong-exports';
import { readNotes } from './notes/read';
import type { Standing } from './notes/vault';
import { isPerilousShores, readPerilousShores } from './regions/perilous-shores';
import { isTextMapper, readTextMapper } from './regions/text-mapper';
import { shapedLike } from './shapes';
import { looksLikeJson, parseJson } from './syntax/json';
import { decodeChecked } from './syntax/letters';
import { unfenced } from './syntax/markdown';
import { isWorkbook, readJson, readText, readWorkbook } from './text/read';

export type AnyReading = Reading<Found | FoundHolding | FoundRegion | LibraryEntry | FoundNote>;

/** Other programs' JSON. Any other is searched for tables and lists. */
const JSON_FORMATS = [
  { is: isUvtt, read: readUvtt },
  { is: isDonjon, read: readDonjon },
  { is: isWatabou, read: readWatabou },
  { is: isPerilousShores, read: readPerilousShores },
];

const DOCUMENTS: [signature: string, advice: string][] = [
  ['%PDF-', 'This is a PDF. Copy the text that you want from it, and paste that.'],
  [
    '\xd0\xcf\x11\xe0',
    'This is an old or password-protected Office file. Save it as a plain xlsx or as CSV.',
  ],
  ['{\\rtf', 'This is a rich text file. Save it as plain text, or paste its text.'],
];

const OTHER_PICTURE =
  /^(GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|8BPS\0|.{4}ftyp(hei|avif|mif1)|(<\?xml[^>]*>\s*)?<svg\b)/s;

const WHOLE_CAMPAIGN = 'This is a whole campaign. Import its file by itself to restore it.';

/** Refuses what it can from a file's first bytes and its size, before the rest is read. */
export function checkHead(head: Uint8Array, size: number): void {
  if (size === 0) refuse('The file is empty.');
  if (beginsCampaign(head)) refuse('This is a campaign. Open it instead of importing it.');
  if (nameInExport(head) !== undefined) refuse(WHOLE_CAMPAIGN);
  if (OTHER_PICTURE.test(latin1(head))) refuse('Save this picture as a PNG, JPEG or WebP first.');
  if (pictureType(head) || beginsUvtt(asciiOf(head))) checkMapSize(size);
  else checkSize(size);
}

function asText(
  bytes: Uint8Array,
  { encoding }: Choices,
  read: (text: string) => AnyReading,
): AnyReading {
  const start = latin1(bytes);
  for (const [signature, advice] of DOCUMENTS) if (start.startsWith(signature)) refuse(advice);
  const { text, warnings } = decodeChecked(bytes, encoding);
  const reading = read(text);
  return { ...reading, warnings: [...warnings, ...reading.warnings] };
}

const holdsPicture = shapedLike(z.object({ image: z.string() }));

function recogniseJson(value: unknown, name: string, size: number, choices: Choices): AnyReading {
  if (!isUvtt(value) || !holdsPicture(value)) checkSize(size);
  const format = JSON_FORMATS.find(({ is }) => is(value));
  if (format) return format.read(value, name);
  refuseOtherMap(value);
  return readLibraryFile(value) ?? readJson(value, name, choices);
}

/** `name` is the file's, without its extension, and is empty for a paste. */
export function recogniseText(
  source: string,
  name: string,
  choices = NO_CHOICES,
  size = source.length,
): AnyReading {
  if (source.trim() === '') refuse('There is nothing in it but blank space.');
  if (beginsExport(source)) refuse(WHOLE_CAMPAIGN);
  // Its rows would otherwise be read as characters and monsters.
  if (EXPORT_MARK.test(source))
    refuse(
      'This is a whole campaign, but it has been rearranged or has other text before it. Import the file as it was exported.',
    );
  const text = unfenced(source.replace(/^\ufeff/, ''));
  if (looksLikeJson(text)) return recogniseJson(parseJson(text), name, size, choices);
  refuseDonjonSheet(text.slice(0, HEAD_BYTES));
  if (!choices.as && isTextMapper(text)) return readTextMapper(text, name);
  return readLibraryCsv(text, choices.as) ?? readText(text, name, choices);
}

export async function recognise(
  bytes: Uint8Array<ArrayBuffer>,
  name: string,
  choices = NO_CHOICES,
): Promise<AnyReading> {
  checkHead(bytes, bytes.length);
  if (pictureType(bytes)) return readPicture(bytes, name);
  if (isWorkbook(bytes)) return readWorkbook(bytes, name, choices);
  return asText(bytes, choices, (text) => recogniseText(text, name, choices, bytes.length));
}

/** Any text can be a note, so only the GM can say that it is one. */
export function recogniseNotes(
  bytes: Uint8Array,
  name: string,
  standing?: Standing,
  choices = NO_CHOICES,
): AnyReading {
  if (pictureType(bytes)) refuse('This is a picture. Drop it on the note that it belongs in.');
  if (isWorkbook(bytes)) refuse('Copy the cells or the text that you want, and paste that.');
  checkSize(bytes.length);
  return asText(bytes, choices, (text) => readNotes(text, name, standing));
}
