import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { refuse } from '#shared/refusal';

/** chardet takes half a second for each megabyte. */
const SAMPLE_BYTES = 16 * 1024;

/** What Windows saves, under the names that chardet gives it. */
const CODE_PAGES: Record<string, string> = {
  'ISO-8859-1': 'windows-1252',
  'ISO-8859-2': 'windows-1250',
  'ISO-8859-7': 'windows-1253',
  'ISO-8859-9': 'windows-1254',
};

/** The stretch around the first byte that the encodings disagree on. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 127);
  return bytes.subarray(Math.max(0, first - SAMPLE_BYTES / 2), first + SAMPLE_BYTES / 2);
}

/** A guess must lead the next by so much to go unmentioned. */
const CLEAR_LEAD = 30;

/** On a few words chardet's first guess is noise, so a rare encoding counts only if it is sure. */
function encodingOf(bytes: Uint8Array): { name: string; isSure: boolean } {
  if (isUtf8(bytes)) return { name: 'utf8', isSure: true };
  const [best, next] = chardet
    .analyse(sampleOf(bytes))
    .map(({ name, confidence }) => ({ name: CODE_PAGES[name] ?? name, confidence }))
    .filter(({ name }) => iconv.encodingExists(name))
    .filter(({ name, confidence }) => confidence > 50 || /^windows-125[0-4]/.test(name));
  const { name = 'windows-1252', confidence = 0 } = best ?? {};
  return { name, isSure: /^utf/i.test(name) || confidence - (next?.confidence ?? 0) >= CLEAR_LEAD };
}

/** The first word that another of Windows's code pages would spell otherwise. */
function wordInDoubt(bytes: Uint8Array, encoding: string): string | undefined {
  const wordsIn = (name: string) => iconv.decode(sampleOf(bytes), name).split(/[\t-\r ,;|"]+/);
  const others = wordsIn(encoding === 'windows-1252' ? 'windows-1250' : 'windows-1252');
  return wordsIn(encoding).find((word, at) => word !== others[at] && /\p{L}{2}/u.test(word));
}

export function decodeText(bytes: Uint8Array, warn?: (sentence: string) => void): string {
  const { name, isSure } = encodingOf(bytes);
  const text = iconv.decode(bytes, name);
  const word = warn && !isSure && wordInDoubt(bytes, name);
  if (word)
    warn(
      `The letters were assumed to be in ${name}, which gives “${word.slice(0, 30)}”. If that is wrong, save the file as UTF-8.`,
    );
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
    decoder ??= iconv.getDecoder(encodingOf(bytes).name);
    yield decoder.write(bytes);
  }
}
