import { lines } from '../conditions';
import { box, door, hall, mark, pillars, round, trap, type WrittenHolding } from './holding';

export const BELFRY: WrittenHolding = {
  name: 'The Drowned Belfry',
  place: 'Eel Weir Abbey',
  level: 3,
  threshold:
    'At low tide a stair shows in the mud. Each step down, the bell sounds a little nearer.',
  notes:
    'Open for three hours from low water, which tonight is at 20:30. Then all but the [[Ringers’ loft]] floods: each turn below is a Toughness save or 1d6 harm. The bosun’s crew went down with the bell and still mean to deliver it: see [[The undelivered bell]].',
  wanderers: [
    '1d2 chantry eels: in procession',
    '1d3 drowned sailors: looking for somebody in charge',
    '1d2 skeletons: carrying a box of assorted fingers',
    'The bell hums, and every puddle shivers into rings',
    'In the silt: [[What the tide left]]',
  ],
  rooms: [
    {
      name: 'Tide stair',
      shape: hall(0, 6, 3, 3),
      readAloud:
        'Weed hangs from the arch like a curtain. Somebody has lately tied it back with a bit of red wool.',
      notes:
        'Slippery: a hard Physique task at a run. [[Young Tansy]] knows the knot for an Eel-Wife’s; it is [[Mother Sallow]]’s.',
    },
    {
      name: 'Refectory',
      shape: hall(5, 5, 6, 4),
      readAloud:
        'Crabs have the long table to themselves, one to a bowl. All of them give the floor by the lectern a wide berth.',
      notes:
        'A loose flagstone hides the Tide Psalter, dry in a wax case. The party missed it. An hour and an Old tongues task finds the rule that the last of the order is its abbess, and may sign for goods.',
    },
    {
      name: 'Ossuary',
      shape: hall(13, 4, 5, 5),
      readAloud:
        'The monks’ bones have been sorted by somebody who did not know how they fit. Six of her mistakes stand along the wall. She is at a trestle, trying fingers on a hand that holds a pen.',
      notes:
        'The witch is [[Mother Sallow]], rebuilding the abbot’s hand so that it can sign the bell over to the Baron. She lacks one finger, and offers 50 thalers for it. The skeletons attack if the trestle is touched, and fall apart if she yields. A stack of skulls swings aside on a passage to the [[Abbot’s parlour]].',
      residents: ['6 skeletons level 1', 'hedge witch level 2'],
    },
    {
      name: 'Ringers’ loft',
      shape: round(6, -1, 4, 4),
      readAloud: 'Dry boards, and stars through the louvres. Six ropes hang here. One is wet.',
      notes:
        'A safe place to rest, above the tide. The wet rope runs over pulleys to the [[Bell chamber]]. Tug it and somebody tugs back twice, politely.',
    },
    {
      name: 'Flooded cloister',
      shape: hall(4, 11, 8, 6),
      readAloud:
        'Black water fills the garth. Eels keep to the paths, as the monks did, two by two and humming.',
      notes:
        'The paths are knee deep; the middle hides a drop of ten feet. At the bottom a saint’s statue has the key to the [[Abbot’s parlour]] round its neck.',
      residents: ['2 chantry eels'],
    },
    {
      name: 'Abbot’s parlour',
      shape: hall(15, 12, 3, 4),
      readAloud:
        'A desk, a chair and an unpaid bill, under a sheet of salt. One finger bone is stuck fast in the inkwell.',
      notes:
        'The finger is the one that [[Mother Sallow]] needs, and wears the abbey’s seal ring. [[The founder’s bill]] says when the toll must end. It is a handout, so its link shows it to the players.',
      residents: ['chantry eel'],
    },
    {
      name: 'Nave',
      shape: hall(20, 3, 4, 11),
      readAloud:
        'A barge has come in through the west window and moored to the pulpit. Her crew, green and swollen, are swabbing the aisle.',
      notes:
        'They ask “Are you the customer?” Anyone who says yes is taken to the bosun; anyone who says no is put out, by the nearest deep water. A shanty wins them over for a turn.',
      residents: ['3 drowned sailors level 2'],
    },
    {
      name: 'Bell chamber',
      shape: round(26, 5, 7, 7),
      readAloud:
        'The bell lies on its side, brim-full of the abbey’s silver. A huge drowned man sits on the rim with a slate on his knee. “Sixty years,” he says, “we have been waiting for a signature.”',
      notes:
        '[[Bosun Marl]] will parley with anyone who offers a receipt. Signed by an abbess and sealed, it frees the crew, who hang the bell and leave the silver. Only then does anybody notice that it has no clapper: that is at [[The Toll House]].',
      residents: ['2 drowned sailors level 2', 'Drowned bosun level 4 axe named fearless'],
    },
  ],
  floor: [
    box(3, 7, 2, 1),
    box(7, 3, 1, 2),
    box(11, 6, 2, 1),
    box(7, 9, 1, 2),
    box(12, 14, 3, 1),
    box(16, 9, 1, 3),
    box(18, 6, 2, 1),
    box(18, 13, 2, 1),
    box(24, 8, 2, 1),
  ],
  water: [box(5, 12, 6, 4), box(21, 3, 2, 5)],
  features: [
    mark('threshold', 0.5, 7.5),
    mark('stairs', 3.5, 7.5),
    mark('stairs', 7.5, 3.5, { angle: 90 }),
    trap(
      19.5,
      13.5,
      'Rotten floor over the drain',
      'Alertness or 1d6 falling and reeking (−1 to Sneaking) until dawn to up to 2 enemies',
    ),
    door(5, 7.5, 'arch'),
    door(7.5, 5),
    door(7.5, 9),
    door(13, 6.5, 'stuck'),
    door(15, 14.5, 'locked'),
    door(16.5, 9, 'secret'),
    door(16.5, 12),
    door(18, 13.5),
    door(20, 6.5, 'portcullis'),
    door(24, 8.5, 'arch'),
    ...pillars([5, 8, 11], [12, 16]),
    ...pillars([21, 23], [9.5, 12]),
  ],
  trove: {
    coin: 540,
    goods: 'The abbey’s altar silver',
    goodsWorth: 540,
    special: 'Bosun’s call: whoever answers it will do one honest job, and wants a receipt',
    specialAbilities: lines('as an action, once a day: summons 4 drowned sailors (All hands)'),
    specialWorth: 0,
    specialIsMagic: true,
  },
};
