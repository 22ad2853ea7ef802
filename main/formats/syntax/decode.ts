import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { CODE_PAGES, type CodePage, type Spelling } from '#shared/import-choices';
import { Refusal, refuse } from '#shared/refusal';
import { spellingsBeside } from './spellings';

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
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 127);
  return bytes.subarray(Math.max(0, first - SAMPLE_BYTES / 2), first + SAMPLE_BYTES / 2);
}

interface Guess {
  name: string;
  confidence: number;
  lang?: string;
}

const codePage = (name?: string) => CODE_PAGES.find((page) => page === name);

/** The likeliest first. On a few words chardet is noisy, so a rare encoding counts only if it is sure. */
function guessesFor(bytes: Uint8Array): Guess[] {
  if (isUtf8(bytes)) return [{ name: 'utf8', confidence: 100 }];
  return chardet
    .analyse(sampleOf(bytes))
    .map((guess) => ({ ...guess, name: WINDOWS_NAMES[guess.name] ?? guess.name }))
    .filter(({ name }) => iconv.encodingExists(name))
    .filter(({ name, confidence }) => confidence > 50 || codePage(name));
}

const encodingOf = (bytes: Uint8Array): string => guessesFor(bytes)[0]?.name ?? CODE_PAGES[0];

/** The bytes can be read, but only the GM can say which letters they are. */
export class UnsureLetters extends Refusal {
  readonly spellings: Spelling[];

  constructor(spellings: Spelling[]) {
    const samples = spellings.map(({ sample }) => `“${sample}”`).join(' or ');
    super(`This file is not in UTF-8, so its letters are in doubt. It may say ${samples}.`);
    this.spellings = spellings;
  }
}

/** In chardet's points of confidence, over every other spelling. */
const [CLEAR_LEAD, LEAST_LEAD] = [30, 15];
/** In a few words, any lead is chance. This is five more of a language's usual runs of letters. */
const LEAST_LEAD_TIMES_BYTES = 1500;

/** Throws where chardet's guess is no better than another, and warns where it is only likely. */
function checkLetters(sample: Uint8Array, guesses: Guess[]): string[] {
  const guess = guesses.find(({ name }) => codePage(name));
  const guessed = codePage(guess?.name) ?? CODE_PAGES[0];
  const { own, others, isGarbled } = spellingsBeside(sample, guessed);
  // chardet takes some Polish for Chinese.
  if (guess !== guesses[0]) {
    if (guess && !isGarbled) throw new UnsureLetters([own, ...others]);
    return [];
  }
  const confidenceIn = ({ encoding }: Spelling) =>
    guesses.find(({ name }) => name === encoding)?.confidence ?? 0;
  const lead = Math.min(...others.map((other) => confidenceIn(own) - confidenceIn(other)));
  // English is the same in every code page, so it says little of a foreign name.
  const isEnglish = guess?.lang === 'en';
  const needed = Math.max(
    isEnglish ? CLEAR_LEAD : LEAST_LEAD,
    LEAST_LEAD_TIMES_BYTES / sample.length,
  );
  if (others.length > 0 && isGarbled) throw new UnsureLetters([...others, own]);
  if (lead < needed) throw new UnsureLetters([own, ...others]);
  if (!isGarbled && (others.length === 0 || (lead >= CLEAR_LEAD && !isEnglish))) return [];
  return [
    `The letters were assumed to be in ${guessed}, which gives “${own.sample}”. If that is wrong, save the file as UTF-8.`,
  ];
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  const text = iconv.decode(bytes, encoding);
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0;
  if (controls > 2 + start.length / 100)
    refuse('This is not text, nor any other kind of file that Trovekeeper reads.');
  return text;
}

/** For text that is to be kept. The GM's `answer` stands for any file that is not in Unicode. */
export function decodeChecked(bytes: Uint8Array, answer?: CodePage) {
  const guesses = guessesFor(bytes);
  const guessed = guesses[0]?.name ?? CODE_PAGES[0];
  const given = /^utf/i.test(guessed) ? guessed : answer;
  const text = decodeText(bytes, given ?? guessed);
  return { text, warnings: given ? [] : checkLetters(sampleOf(bytes), guesses) };
}

/** For JSON that is too large to hold. */
export async function* decodePieces(pieces: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const bytes of pieces) {
    decoder ??= iconv.getDecoder(encodingOf(bytes));
    yield decoder.write(bytes);
  }
}
