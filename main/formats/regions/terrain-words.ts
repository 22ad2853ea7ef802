import type { Terrain } from '#shared/region/terms';

/** Where a hex has several, as a forested hill has, the earlier wins. */
const WORDS: [Terrain, RegExp][] = [
  ['mountains', /^(mountain|peak|volcano|glacier|alpine)/],
  ['marsh', /^(swamp|marsh|bog|fen|wetland|mire|mangrove)/],
  ['hills', /^(hill|rock|crag|badland|highland|mesa|moor)/],
  ['deep forest', /^(jungle|rainforest)/],
  ['forest', /^(forest|wood|tree|firs?$|pine|taiga|grove)/],
  ['desert', /^(desert|dune|waste|barren)/],
  ['farmland', /^(field|farm|crop|orchard)/],
  ['water', /^(water|lake|ocean|seas?$|coast|reef|shallow)/],
  [
    'plain',
    /^(plain|grass|bush|brush|scrub|shrub|steppe|meadow|prairie|savann|heath|tundra|snow|beach|empty)/,
  ],
];

/** These say what a hex is only where no other word does. */
const COLOURS: [Terrain, RegExp][] = [
  ['desert', /^(sand|dust)$/],
  ['farmland', /^((light|dark)-)?soil$/],
  ['marsh', /^blue-green$/],
  ['forest', /^dark-green$/],
  ['plain', /^((light|dark)-)?(green|gr[ae]y|white|black|brown|yellow|red|blue|poisoned)$/],
];

const DEEP = /^(dark|deep|dense|heavy)$/;

const partsOf = (words: string[]) => words.flatMap((word) => word.split(/[-_ ]/));
const firstOf = (table: typeof WORDS, words: string[]) =>
  table.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];

/** Words are in lower case. Undefined if none of them is known. */
export function terrainOfWords(words: string[]): Terrain | undefined {
  const parts = partsOf(words);
  const terrain = firstOf(WORDS, parts);
  const isDeep = parts.includes('forest') && parts.some((part) => DEEP.test(part));
  return terrain === 'forest' && isDeep ? 'deep forest' : (terrain ?? firstOf(COLOURS, words));
}
