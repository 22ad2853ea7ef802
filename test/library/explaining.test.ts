import { expect, test } from 'vitest';
import { lines } from '#resources/conditions';
import { newCampaign } from '../support/campaign';

const game = newCampaign();
const explain = (line, moment?, holder = 'creature') =>
  game.run('library.explain', { abilities: lines(line, moment), holder, moment });

test.each([
  [
    'on hit: Toughness or paralysed',
    'When the creature wounds someone, the victim is paralysed (cannot act) for good, but a save with Toughness avoids it.',
  ],
  ['each round: 1d4 fire', 'At the end of each round, the creature takes 1d4 fire harm.'],
  ['when hit: 1 acid', 'When a blow wounds the creature, the attacker takes 1 acid harm.'],
  [
    'as an action, once a fight: 2d6 cold and regains the harm',
    'As an action in the Magic phase, once in each fight, one enemy takes 2d6 cold harm, and the creature regains as many Hits as it took.',
  ],
  [
    'immune to poison, sleep',
    'The creature takes no harm from poison, and cannot be poisoned or asleep.',
  ],
  ['hates cats', 'A reminder, which is always on show.'],
])('“%s” is explained with all that it leaves unsaid', (line, sentence) => {
  expect(explain(line)).toBe(sentence);
});

test('a spell, a trap and an item each speak of their own people', () => {
  expect(explain('heals 1d6; ends poisoned', 'as an action')).toBe(
    'When it is cast, the caster, or someone chosen, is healed by 1d6. The same target is no longer poisoned.',
  );
  expect(explain('held until saved', 'when sprung')).toMatch(
    /whoever springs it is held .* until saved by Toughness/,
  );
  expect(explain('never surprised', undefined, 'item')).toBe('Its bearer is never surprised.');
});

test.each([
  ['on hit: Toughness or paralised for 1 round', 'Not understood from “paralised for 1…”.'],
  ['on hit: Toughnes or paralysed', 'Not understood from “Toughnes or paralysed”.'],
  ['on hit: Toughness or', 'It stops short of being a rule.'],
])('the reminder “%s” says when it is shown, and where it went astray', (line, ending) => {
  expect(explain(line)).toBe(`A reminder, shown when the creature wounds someone. ${ending}`);
});
