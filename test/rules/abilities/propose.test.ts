import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { proposeAbilities } from '#shared/abilities/propose';
import { writeAbility } from '#shared/abilities/write';
import { abilities } from '#shared/domain/ability';

const conditions = STARTER_CONDITIONS.map(({ name }) => name);
const propose = (prose) => proposeAbilities(prose, { conditions });
const lines = (prose) =>
  propose(prose).map((one) => (one.type === 'reminder' ? `? ${one.text}` : writeAbility(one)));

test.each([
  ['regenerates 3 hp a round', ['each round: regains 3']],
  [
    'Regenerates 1d4 hit points per round unless damaged by fire or acid.',
    ['each round, unless harmed by fire or acid: regains 1d4'],
  ],
  ['only harmed by cold iron', ['only harmed by cold iron']],
  ['Can only be hit by silver or magical weapons.', ['only harmed by silver, magic']],
  [
    'Regenerates 3 hp a round\nFlies\nBurns cannot be regenerated',
    ['? Regenerates 3 hp a round', 'flies', '? Burns cannot be regenerated'],
  ],
  ['Immune to fire\nDuring the night only.', ['? Immune to fire', '? During the night only.']],
  ['In bat form:\nFlies', ['? In bat form:', '? Flies']],
  ['Only magic or silver harms it.', ['only harmed by magic, silver']],
  ['Immune to non-magical damage', ['only harmed by magic']],
  ['They are unaffected by sleep and charm spells.', ['immune to sleep, charm']],
  ['Damage immunities: poison, electricity', ['immune to poison, lightning']],
  ['Damage resistances: cold', ['half from cold']],
  ['Suffers double damage from fire', ['double from fire']],
  ['Fire deals it double.', ['double from fire']],
  ['Fire does it no harm.', ['immune to fire']],
  ['Fire heals it.', ['healed by fire']],
  ['Arrows and bolts deal it only 1.', ['at most 1 from missiles']],
  ['Regains the Hits it takes.', ['on hit: regains the harm']],
  ['Surprise: On a 1–3.', ['surprises on 1–3']],
  ['Never checks morale', ['fearless']],
  ['Always wins initiative', ['strikes first']],
  ['If both paws hit, it hugs for 1d6 more.', ['if both attacks hit: 1d6 harm']],
  [
    'A bitten victim saves with Toughness or freezes for a round.',
    ['on hit: Toughness or paralysed for 1 round'],
  ],
  ['On a hit, save vs. poison or die.', ['on hit: Toughness or dies']],
  ['Fireproof. Immune to fire.', ['immune to fire (Fireproof)']],
  [
    'Hot blood: Immune to cold. Fire heals it.',
    ['immune to cold (Hot blood)', 'healed by fire (Hot blood)'],
  ],
  ['undead, immune to fire and cold, flies', ['is undead', 'immune to fire, cold', 'flies']],
  [
    'on hit: 1d4 fire; Toughness or prone for 1 round (Tail)',
    ['on hit: 1d4 fire; Toughness or prone for 1 round (Tail)'],
  ],
  [
    'Pulls down a wall. Hums as it goes. Fire deals it double. Sulks.',
    ['? Pulls down a wall. Hums as it goes.', 'double from fire', '? Sulks.'],
  ],
])('“%s” is %j', (prose, expected) => expect(lines(prose)).toEqual(expected));

test.each([
  'Regains 2 Hits a round while it touches running water.',
  'Regenerates 3 hp a round. Fire and acid stop this.',
  'Regeneration: Regains 3 hp a round. Severed limbs crawl back.',
  'Immune to fire; but only in its lair',
  'immune to fire, hates dwarves',
  'Immune to normal weapons',
  'Half damage from stabbing weapons.',
  'The king is immune to fire.',
  'In bat form: flies',
  'Flies (clumsily)',
  'Is hungry.',
  'Deals cards.',
  'On a hit, save vs paralysis or be paralysed',
  'On a hit, save vs paralysis or be paralysed for 2d4 turns',
])('“%s” stays a reminder, word for word', (prose) => expect(lines(prose)).toEqual([`? ${prose}`]));

test('any text gives abilities that can be stored, and keeps each word that it cannot know', () => {
  const piece = fc.constantFrom(
    ...'immune to |fire|, | and |. |; |: |\n|flies|regenerates 3 hp a round|(|)|Zorb|only harmed by | |on hit'.split(
      '|',
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const kept = abilities
        .parse(propose(pieces.join('')))
        .map(writeAbility)
        .join();
      expect(kept.includes('Zorb')).toBe(pieces.includes('Zorb'));
    }),
    { seed: 15, numRuns: 1500 },
  );
});
