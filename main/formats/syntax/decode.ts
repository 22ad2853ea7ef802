import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { CODE_PAGES, type CodePage } from '#shared/import-choices';
import { refuse } from '#shared/refusal';

/** chardet takes half a second for each megabyte. */
const SAMPLE_BYTES = 16 * 1024;

/** What Windows saves, under the names that chardet gives it. */
const WINDOWS_NAMES: Record<string, CodePage> = {
  'ISO-8859-1': 'windows-1252',
  'ISO-8859-2': 'windows-1250',
  'ISO-8859-7': 'windows-1253',
  'ISO-8859-9': 'windows-1254',
};

/** The stretch around the first byte that the encodings disagree on. */
export function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 127);
  return bytes.subarray(Math.max(0, first - SAMPLE_BYTES / 2), first + SAMPLE_BYTES / 2);
}

export interface Guess {
  name: string;
  confidence: number;
  lang?: string;
}

export const codePage = (name?: string) => CODE_PAGES.find((page) => page === name);

/** The likeliest first. On a few words chardet is noisy, so a rare encoding counts only if it is sure. */
export function guessesFor(bytes: Uint8Array): Guess[] {
  if (isUtf8(bytes)) return [{ name: 'utf8', confidence: 100 }];
  return chardet
    .analyse(sampleOf(bytes))
    .map((guess) => ({ ...guess, name: WINDOWS_NAMES[guess.name] ?? guess.name }))
    .filter(({ name }) => iconv.encodingExists(name))
    .filter(({ name, confidence }) => confidence > 50 || codePage(name));
}

const encodingOf = (bytes: Uint8Array): string => guessesFor(bytes)[0]?.name ?? CODE_PAGES[0];

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  const text = iconv.decode(bytes, encoding);
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0;
  if (controls > 2 + start.length / 100)
    refuse('This is not text, nor any other kind of file that Trovekeeper reads.');
  return text;
}

/** For JSON that is too large to hold. */
export async function* decodePieces(pieces: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const bytes of pieces) {
    decoder ??= iconv.getDecoder(encodingOf(bytes));
    yield decoder.write(bytes);
  }
}
