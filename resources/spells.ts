import { NO_EFFECT } from '#shared/blanks';
import type { Effect, SpellText } from '#shared/domain/creature';

function spell(
  level: number,
  name: string,
  rounds: number,
  text: string,
  effect: Partial<Effect> = {},
): SpellText {
  return { name, level, rounds, text, effect: { ...NO_EFFECT, ...effect } };
}

const held = (condition: string, conditionRounds: number) => ({
  condition,
  conditionRounds,
  conditionStops: true,
});

const swayed = (condition: string, conditionRounds: number, conditionModifier: number) => ({
  condition,
  conditionRounds,
  conditionModifier,
});

export const STARTER_SPELLS: SpellText[] = [
  spell(0, 'Unveil Arcana', 0, 'Whatever is enchanted nearby shows itself to the caster.'),
  spell(0, 'Cinder Flick', 0, 'A spark jumps from the thumbnail to one foe.', { dice: 'd4' }),
  spell(0, 'Glow-worm', 0, 'A held object gives a candle’s light for an hour.'),
  spell(0, 'Stanch', 0, 'One wound stops bleeding at a touch.', { dice: 'd3', heals: true }),
  spell(0, 'Grit in the Eye', 0, 'One foe blinks and weeps.', {
    save: 'Alertness',
    ...swayed('half-blind', 2, -1),
  }),
  spell(0, 'Far Whisper', 0, 'Twenty words reach one ear within sight.'),
  spell(1, 'Ember Lance', 1, 'A rod of white coals runs one foe through.', {
    dice: '2d6',
    save: 'Alertness',
  }),
  spell(1, 'Poppy Wind', 1, 'Up to four foes nod off where they stand.', {
    save: 'Stubbornness',
    ...held('asleep', 3),
  }),
  spell(1, 'Knit Flesh', 0, 'Cuts close under the caster’s hands.', { dice: 'd6+1', heals: true }),
  spell(
    1,
    'Stout Heart',
    0,
    'One friend fights as if a crowd were cheering.',
    swayed('emboldened', 3, 1),
  ),
  spell(1, 'Coax the Lock', 1, 'A lock, bolt or knot thinks better of it.'),
  spell(1, 'Hailstone', 0, 'A fist of ice falls on one foe.', { dice: 'd6+1' }),
  spell(2, 'Bramble Snare', 1, 'Thorns grip everyone in a 20 ft patch.', {
    save: 'Alertness',
    ...held('entangled', 2),
  }),
  spell(2, 'Moth Cloak', 1, 'One person goes unnoticed until they strike or speak.'),
  spell(2, 'Thunderclap', 0, 'Everyone within 10 ft of a point is battered by sound.', {
    dice: 'd6',
    save: 'Toughness',
  }),
  spell(2, 'Ask the Stones', 3, 'A wall answers three questions about who has passed it.'),
  spell(3, 'Furnace Door', 1, 'A 30 ft fan of flame opens before the caster.', {
    dice: '3d6',
    save: 'Alertness',
  }),
  spell(3, 'Leaden Limbs', 0, 'Up to six foes move as if wading.', {
    save: 'Toughness',
    ...swayed('slowed', 3, -2),
  }),
  spell(3, 'Heron Step', 1, 'The party walks on water, mud or mist for ten minutes.'),
  spell(4, 'Second Spring', 2, 'Every friend in arm’s reach is made whole.', {
    dice: '3d6',
    heals: true,
  }),
  spell(
    4,
    'Borrowed Face',
    2,
    'The caster wears the look and voice of someone they have touched, until dawn.',
  ),
  spell(5, 'Salt Statue', 1, 'One foe crusts over and cannot stir.', {
    save: 'Toughness',
    ...held('petrified', 10),
  }),
  spell(5, 'Fold the Road', 3, 'The party arrives at any hearth where the caster has slept.'),
  spell(6, 'Falling Star', 2, 'Everything within 40 ft of a point under open sky is struck.', {
    dice: '8d6',
    save: 'Alertness',
  }),
];
