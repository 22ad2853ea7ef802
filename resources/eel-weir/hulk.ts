import { lines } from '../conditions';
import { box, door, hall, joined, mark, pillars, trap, type WrittenHolding } from './holding';

export const HULK: WrittenHolding = {
  name: 'The Smugglers’ Hulk',
  place: 'Gull Bank',
  level: 2,
  threshold:
    'A grain ship lies on the sand with her bow stove in. Somebody has put a doormat in front of the hole.',
  notes:
    'Plundered. It is dry at all but spring tides and beyond the reach of the toll, so it would make the party a good hideout. With a month’s work and 600 thalers it would make [[Pell]] a bad ship.',
  wanderers: [],
  rooms: [
    {
      name: 'Broken bow',
      shape: joined(box(0, 2, 1, 1), box(1, 1, 2, 3), box(3, 0, 2, 5)),
      readAloud:
        'Daylight comes in through the ribs. Empty bottles hang on strings at shin height.',
      notes: 'The bottles are the alarm: a Sneaking task, or the [[Main hold]] is ready.',
    },
    {
      name: 'Main hold',
      shape: hall(5, 0, 5, 5),
      readAloud:
        'Kegs marked VINEGAR are stacked to the beams. People are sitting round one, drinking it and singing.',
      notes: 'It is brandy. The captain deals the cards, and keeps her cutlass under them.',
      residents: ['3 smugglers', 'Captain Gannet'],
    },
    {
      name: 'Galley',
      shape: hall(10, 0, 2, 3),
      readAloud: 'A stew is on the fire. By the rings in the pot, it has been since spring.',
      notes:
        'The tide table chalked on the wall is right to the minute, and marks the 30th “B’s barge”.',
    },
    {
      name: 'Sail locker',
      shape: hall(10, 3, 2, 2),
      readAloud: 'Mildewed canvas, and six new crucibles packed in straw.',
      notes:
        'Ordered by [[The Toll Baron]], to melt something large. A panel slides into the cabin.',
    },
    {
      name: 'Great cabin',
      shape: joined(box(12, 0, 2, 5), box(14, 1, 1, 3)),
      readAloud: 'The stern windows look on open sea. The bed has been built around a strongbox.',
      notes: 'Under the coin is a bundle of orders from the Baron, who smuggles past his own toll.',
    },
  ],
  floor: [],
  water: [box(0, 2, 1, 1), box(1, 2, 2, 2)],
  features: [
    mark('threshold', 0.5, 2.5),
    trap(3.5, 2.5, 'Bottles on strings', 'the singing in the hold stops'),
    door(5, 2.5, 'arch'),
    door(10, 1.5),
    door(10, 3.5, 'locked'),
    door(12, 1.5),
    door(12, 3.5, 'secret'),
    ...pillars([6.5, 8.5], [2.5]),
  ],
  trove: {
    coin: 220,
    goods: 'Brandy, in kegs marked Vinegar',
    goodsWorth: 180,
    special:
      'Ebb lantern: burns blue at low water and red an hour before the flood, and no wet puts it out',
    specialAbilities: lines('%%+1 to saves against undead (The drowned remember it)%%'),
    specialWorth: 0,
    specialIsMagic: true,
  },
};
