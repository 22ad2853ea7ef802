// How other games, and GMs writing freely, say what a line of ours says. Each must fit a whole phrase.

const HITS = '(?:hp|hit points?|hits?|(?:points? of )?damage)';
const AMOUNT = String.raw`(\d*d\d+(?: ?[-+] ?\d+)?|\d+)`;
const HARMED = '(?:harmed|hurt|hit|damaged|wounded|injured|struck)';
const IT = '(?:it|them|him|her)';
const VICTIM =
  '(?:on a hit,? (?:the |its )?(?:victim|target)?|on hit[:,]|(?:an? |the |its )?(?:bitten|stung|struck|wounded) victims?|(?:anyone|whoever) it (?:hits|bites))';
const OR_SUFFER = String.raw`or (?:be |is |are )?(dies?|takes? ${AMOUNT}(?: \w+){0,2}|\w+ for (?:an?|${AMOUNT}) (?:round|minute|hour|day)s?)`;

/** The first that fits is taken. */
const PHRASES: [pattern: string, line: string][] = [
  [
    `(?:regenerat(?:es?|ion)|regains?|heals?) ${AMOUNT} ?${HITS}? ?(?:an?|per|each|every|/) ?(?:round|rd)`,
    'each round: regains $1',
  ],
  [
    `(?:regenerates?|regains?) ${AMOUNT} ?${HITS}? ?(?:an?|per|each|every|/) ?round,? unless ${HARMED} by (.+)`,
    'each round, unless harmed by $2: regains $1',
  ],
  ['regains the (?:hits|damage|harm) (?:that )?it (?:takes|deals)', 'on hit: regains the harm'],
  [
    `(?:can )?(?:only (?:be )?${HARMED}|(?:be )?${HARMED} only) (?:by|with) (.+)`,
    'only harmed by $1',
  ],
  [`only (.+?) (?:can )?(?:harm|hurt|hit|damage|wound)s? ${IT}`, 'only harmed by $1'],
  ['(.+?) (?:needed|required) to (?:hit|harm)', 'only harmed by $1'],
  [
    'immune to (?:all )?(?:non-?magic(?:al)?|mundane) (?:damage|harm|attacks)',
    'only harmed by magic',
  ],
  ['never (?:checks?|tests?|rolls?) (?:for )?morale|immune to morale(?: checks)?', 'fearless'],
  [
    `(?:(?:damage |condition )?immun(?:ity|ities|e):?(?: to)?|(?:unharmed|unaffected|cannot be ${HARMED}) by|takes? no damage from) (.+?)(?: spells)?`,
    'immune to $1',
  ],
  [`(.+?) (?:do(?:es)? ${IT} no harm|immune)`, 'immune to $1'],
  [
    '(?:damage resistances?:|(?:takes?|suffers?) (?:only )?half(?: damage)? from) (.+)',
    'half from $1',
  ],
  [
    '(?:damage vulnerabilit(?:y|ies):|(?:takes?|suffers?) (?:double|twice the)(?: damage)? from) (.+)',
    'double from $1',
  ],
  [`(.+?) (?:deals?|do(?:es)?) ${IT} (double|half)(?: damage)?`, '$2 from $1'],
  [String.raw`(.+?) (?:deals?|do(?:es)?) ${IT} only (\d+)`, 'at most $2 from $1'],
  [`(.+?) heals? ${IT}`, 'healed by $1'],
  [
    'surprises?:? on (?:a )?1 ?(?:-|–|to) ?([2-5])(?: (?:on|in) (?:a )?1?d?6)?',
    'surprises on 1–$1',
  ],
  ['(?:always )?(?:attacks?|strikes?) first|always wins? initiative', 'strikes first'],
  ['undead', 'is undead'],
  [String.raw`${VICTIM} ?(?:must )?saves? with (\w+) ${OR_SUFFER}`, 'on hit: $1 or $2'],
  [
    String.raw`${VICTIM} ?(?:must )?saves? (?:vs\.?|versus|against) (poison|paralysis|death) ${OR_SUFFER}`,
    'on hit: Toughness or $2',
  ],
  [
    `if both (?:paws|claws|talons|attacks) hit, it \\w+ for ${AMOUNT} more`,
    'if both attacks hit: $1',
  ],
];
const PATTERNS = PHRASES.map(
  ([pattern, line]) => [new RegExp(`^(?:${pattern})$`, 'i'), line] as const,
);

const SUBJECT =
  /^(?:(?:it|they|he|she|this (?:creature|monster)) )?(?:(?:is|are) (?=immune|only|unharmed|unaffected|undead))?/i;

const SYNONYMS: [RegExp, string][] = [
  [/\b(?:arrows and bolts|(?:missile|ranged) (?:weapons|attacks))\b/gi, 'missiles'],
  [/\b(magic)al\b(?![^(]*\))/gi, '$1'],
  [/\b(silver)ed\b(?![^(]*\))/gi, '$1'],
  [/\belectricity\b/gi, 'lightning'],
  [/\bor freezes\b/gi, 'or paralysed'],
];

/** The phrase as one of our lines, if it is one of those above, and otherwise as it was. */
export function inOwnWords(phrase: string): string {
  const bare = SYNONYMS.reduce(
    (text, [from, to]) => text.replace(from, to),
    phrase.replace(SUBJECT, ''),
  );
  const [pattern, line] = PATTERNS.find(([known]) => known.test(bare)) ?? [];
  return pattern && line ? bare.replace(pattern, line) : bare;
}
