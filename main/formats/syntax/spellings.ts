// Whether a text could as well have been saved in another code page. This never chooses one.
import iconv from 'iconv-lite';
import { CODE_PAGES, type CodePage, type Spelling } from '#shared/import-choices';

/** What no language writes, and a wrong code page often does. */
const GARBLED = [
  /[\ufffd\x80-\x9f˝˘˛˙ˇ¸¨¯]/u,
  // "G³odny", "£ukasz" and "mo¿e"
  /\p{L}{2}[£¥³¹±¿]|[£¥³¹±]\p{L}{2}|\p{L}[£¥³¹±¿¼¾÷]\p{L}/u,
  // "Fйe"
  /[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]/iu,
  // "Ùèò"
  /(?<!\p{L})[À-ſ]{3,}(?!\p{L})/u,
];

const [MOST_SHOWN, LONGEST_SAMPLE] = [2, 24];

const isGarbled = (word: string): boolean => GARBLED.some((form) => form.test(word));

interface Reading {
  encoding: CodePage;
  words: string[];
}

/** Only the words that are not ASCII, which are the same ones in every code page. */
const readingOf = (bytes: Uint8Array, encoding: CodePage): Reading => ({
  encoding,
  words: iconv.decode(bytes, encoding).match(/[a-zA-Z]*[^\0-\x7f][^\0-@[-`{-\x7f]*/g) ?? [],
});

/** A lone "×", "½" or "£" is a letter in other code pages, but hardly a word. */
const differ = (guess: Reading, other: Reading): boolean =>
  other.words.some(
    (word, at) =>
      word !== guess.words[at] && (other.encoding === CODE_PAGES[0] || /\p{L}{2}/u.test(word)),
  );

/** Its first words that are not the same in all the readings. */
function spellingOf({ encoding, words }: Reading, all: Reading[]): Spelling {
  const telling = words.filter((word, at) => all.some((other) => other.words[at] !== word));
  const shown = [...new Set(telling.length > 0 ? telling : words)].slice(0, MOST_SHOWN);
  return { encoding, sample: shown.join(', ').slice(0, LONGEST_SAMPLE) };
}

/** The guess, and each other code page that makes other words of the bytes, none of them garbled. */
export function spellingsBeside(bytes: Uint8Array, guessed: CodePage) {
  const guess = readingOf(bytes, guessed);
  const others = CODE_PAGES.map((page) => readingOf(bytes, page)).filter(
    (other) => differ(guess, other) && !other.words.some(isGarbled),
  );
  const alike = Map.groupBy(others, ({ words }) => words.join(' '));
  const distinct = [...alike.values()].flatMap((same) => same.slice(0, 1));
  const spelt = (reading: Reading) => spellingOf(reading, [guess, ...distinct]);
  return { own: spelt(guess), others: distinct.map(spelt), isGarbled: guess.words.some(isGarbled) };
}
