import { box, door, hall, mark, pillars, round, trap, type WrittenHolding } from './holding';

export const TOLL_HOUSE: WrittenHolding = {
  name: 'The Toll House',
  place: 'The Causeway',
  level: 4,
  threshold:
    'It squats across the only dry road in twenty miles. The board of charges begins above the gate and goes on round the side.',
  notes:
    'Too strong to storm, so let them plan a robbery. There are three ways in: the gate, with a sealed paper; the [[Sluice]], by punt; or arrest, which ends in the [[Counting room]]. On pay night the [[Guardroom]] sleeps. An alarm brings every tollman in three rounds.',
  wanderers: [
    '1d2 tollmen: checking each other’s tickets',
    'A goose, alone, drawing breath',
    'Wick with an armful of ledgers, who looks carefully the other way',
  ],
  rooms: [
    {
      name: 'Toll gate',
      shape: hall(4, 5, 4, 3),
      readAloud:
        'A striped bar blocks the road between two portcullises. Its counterweight is a bronze club as long as a man, with a psalm round the knob.',
      notes:
        'The counterweight is the bell’s clapper, and takes two to carry. Unless something as heavy is hung in its place, the bar falls with a crash. The toll is a thaler a leg.',
      residents: ['2 tollmen'],
    },
    {
      name: 'Guardroom',
      shape: hall(3, 1, 5, 4),
      readAloud: 'Bunks, dice and a stove. There is a slot in the stove for coins.',
      notes:
        'The men are charged for bed, board and spear, and all owe more than they earn. Shown that the list is burnt, they go home, or follow [[Hadwin Roe]] if he asks.',
      residents: ['4 tollmen'],
    },
    {
      name: 'Counting room',
      shape: hall(8, 1, 4, 3),
      readAloud:
        'One ledger fills the table. A thin young man is writing in it, with his ankle chained to the stool.',
      notes:
        'This is the list, and he is [[Wick]]. The chain is an easy Lockpicking task. He knows where the keys hang, and that the third stair screams.',
    },
    {
      name: 'Goose yard',
      shape: hall(3, 8, 6, 3),
      readAloud: 'Thirty geese, each taken in lieu of payment, turn their heads together.',
      notes:
        'Crossing quietly is a hard Sneaking task. Bread soaked in brandy makes it an easy one, and the geese affectionate.',
    },
    {
      name: 'Sluice',
      shape: hall(13, 8, 4, 3),
      readAloud: 'A black barge rides at the water gate, fitted with a crane and a furnace.',
      notes:
        'Sinking the barge puts off the Baron’s attempt on the bell by a month. Brandy rings on the floor lead up to the north wall, and the passage that he smuggles by.',
      residents: ['2 smugglers'],
    },
    {
      name: 'Hall of forfeits',
      shape: hall(12, 0, 6, 4),
      readAloud:
        'Sixty years of things that people could not pay for, all labelled: cradles, fiddles, a wooden leg, a millstone. A stone clerk crouches over the far door.',
      notes:
        'The deed to the mill is under the millstone. The gargoyle stirs only if something leaves without its label being signed; it does not check by whom.',
      residents: ['gargoyle level 4'],
    },
    {
      name: 'Baron’s tower',
      shape: round(20, -1, 5, 5),
      readAloud:
        'One candle, cut in half to last. A small man in good armour is stacking coins by year. “Visitors,” he says, “are fourpence.”',
      notes:
        '[[The Toll Baron]] sleeps here, on the strongbox, from two until five. Cornered, he offers a tenth of the toll for ever, and means it. If he escapes he rides for the abbey with whoever is left.',
      residents: ['Baron Crake'],
    },
  ],
  floor: [box(0, 6, 4, 1), box(8, 6, 4, 1), box(9, 9, 4, 1), box(15, 4, 1, 4), box(18, 1, 2, 1)],
  water: [box(14, 9, 3, 2)],
  features: [
    mark('threshold', 0.5, 6.5),
    mark('stairs', 19.5, 1.5, { angle: 180 }),
    trap(
      18.5,
      1.5,
      'The third stair screams',
      'Toughness or deafened for 10 minutes to the party\n5 in 6: the Baron wakes',
    ),
    door(4, 6.5, 'portcullis'),
    door(8, 6.5, 'portcullis'),
    door(5.5, 5),
    door(5.5, 8),
    door(8, 2.5),
    door(9, 9.5),
    door(12, 2.5, 'locked'),
    door(15.5, 4),
    door(15.5, 8, 'secret'),
    door(18, 1.5, 'locked'),
    ...pillars([13.5, 16.5], [1, 3]),
  ],
  trove: {
    coin: 1120,
    goods: 'Pledged wedding rings, on a string',
    goodsWorth: 480,
    special:
      'Charter of the causeway: grants the Crakes a toll to pay for the abbey’s bell, “until it be delivered and rung”',
    specialWorth: 0,
    specialIsMagic: false,
  },
};
