// When to ask the GM which letters a file holds. A Windows file does not say.
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { CODE_PAGES, type CodePage, type Spelling } from '#shared/import-choices';
import { Refusal } from '#shared/refusal';
import { codePage, decodeText, type Guess, guessesFor, sampleOf } from './decode';

/** What no language writes, and a wrong code page often does. */
const GARBLED = [
  /[\ufffd\x80-\x9f˝˘˛˙ˇ¸¨¯]/u,
  // "G³odny", "£ukasz" and "mo¿e"
  /\p{L}{2}[£¥³¹±¿]|[£¥³¹±]\p{L}{2}|\p{L}[£¥³¹±¿¼¾÷]\p{L}/u,
  // "Fйe"
  /[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]/iu,
  // "кефуЬл"
  /[а-яα-ω][А-ЯΑ-Ω]/u,
  // "Ùèò"
  /(?<!\p{L})[À-ſ]{3,}(?!\p{L})/u,
];

/** Both libraries take a Turkish or Croatian word for an Icelandic one. */
const ICELANDIC = /[ðþÐÞÝ]/;

/** In chardet's points of confidence. */
const CLEAR_LEAD = 15;

const [MOST_SHOWN, LONGEST_SAMPLE] = [2, 24];

/** The bytes can be read, but only the GM can say which letters they are. */
export class UnsureLetters extends Refusal {
  readonly spellings: Spelling[];

  constructor(spellings: Spelling[]) {
    const samples = spellings.map(({ sample }) => `“${sample}”`).join(' or ');
    super(`This file is not in UTF-8, so its letters are in doubt. It may say ${samples}.`);
    this.spellings = spellings;
  }
}

interface Reading {
  encoding: CodePage;
  words: string[];
}

/** Only the words that are not ASCII, which are the same ones in every code page. */
const readingOf = (bytes: Uint8Array, encoding: CodePage): Reading => ({
  encoding,
  words: iconv.decode(bytes, encoding).match(/[a-zA-Z]*[^\0-\x7f][^\0-@[-`{-\x7f]*/g) ?? [],
});

const isGarbled = ({ words }: Reading): boolean =>
  words.some((word) => GARBLED.some((form) => form.test(word)));

/** A lone "×", "½" or "£" is a letter in other code pages, but hardly a word. */
const differs = (guess: Reading, other: Reading): boolean =>
  other.words.some(
    (word, at) =>
      word !== guess.words[at] && (/\p{L}{2}/u.test(word) || /\p{L}/u.test(guess.words[at] ?? '')),
  );

/** Each different reading, by its first words that are not the same in all of them. */
function spellingsOf(readings: Reading[]): Spelling[] {
  const alike = Map.groupBy(readings, ({ words }) => words.join(' '));
  return [...alike.values()]
    .flatMap((same) => same.slice(0, 1))
    .map(({ encoding, words }) => {
      const telling = words.filter((word, at) => readings.some((one) => one.words[at] !== word));
      const shown = [...new Set(telling.length > 0 ? telling : words)].slice(0, MOST_SHOWN);
      return { encoding, sample: shown.join(', ').slice(0, LONGEST_SAMPLE) };
    });
}

/** English is the same in every code page, and would outweigh a foreign name. So it is left out. */
function foreignWordsAgree(guess: Reading, rivals: Reading[]): boolean {
  const words = ` ${guess.words.join(' ')} `;
  if (ICELANDIC.test(words)) return false;
  const bytes = iconv.encode(words, guess.encoding);
  const detectEncodings = [guess, ...rivals].map(({ encoding }) => encoding);
  return detect(bytes, { detectEncodings }).encoding?.toLowerCase() === guess.encoding;
}

/** Most files are western, so another page has to beat that one clearly. */
function isNearlyWestern(rivals: Reading[], guesses: Guess[]): boolean {
  const western = rivals.find(({ encoding }) => encoding === CODE_PAGES[0]);
  const points = guesses.find(({ name }) => name === western?.encoding)?.confidence ?? 0;
  return western !== undefined && (guesses[0]?.confidence ?? 0) - points < CLEAR_LEAD;
}

/** Throws unless the guess is the only page to make words of the bytes, or its words bear it out. */
function checkLetters(sample: Uint8Array, guesses: Guess[]): string[] {
  const likeliest = guesses.find(({ name }) => codePage(name));
  const guess = readingOf(sample, codePage(likeliest?.name) ?? CODE_PAGES[0]);
  const rivals = CODE_PAGES.map((page) => readingOf(sample, page)).filter(
    (other) => differs(guess, other) && !isGarbled(other),
  );
  const unsure = (...readings: Reading[]) => new UnsureLetters(spellingsOf(readings));
  // chardet takes some Polish for Chinese.
  if (likeliest !== guesses[0]) {
    if (likeliest && !isGarbled(guess)) throw unsure(guess, ...rivals);
    return [];
  }
  if (rivals.length > 0 && isGarbled(guess)) throw unsure(...rivals, guess);
  if (rivals.length > 0 && (isNearlyWestern(rivals, guesses) || !foreignWordsAgree(guess, rivals)))
    throw unsure(guess, ...rivals);
  if (!isGarbled(guess) && (rivals.length === 0 || likeliest?.lang !== 'en')) return [];
  const shown = spellingsOf([guess, ...rivals])[0]?.sample;
  return [
    `The letters were assumed to be in ${guess.encoding}, which gives “${shown}”. If that is wrong, save the file as UTF-8.`,
  ];
}

/** For text that is to be kept. The GM's `answer` stands for any file that is not in Unicode. */
export function decodeChecked(bytes: Uint8Array, answer?: CodePage) {
  const guesses = guessesFor(bytes);
  const guessed = guesses[0]?.name ?? CODE_PAGES[0];
  const given = /^utf/i.test(guessed) ? guessed : answer;
  const text = decodeText(bytes, given ?? guessed);
  return { text, warnings: given ? [] : checkLetters(sampleOf(bytes), guesses) };
}
