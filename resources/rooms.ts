import { even } from './table-shapes';

export const HOLDING_TABLES = {
  'holding-names': even(
    'Holding names',
    `Lost Hours | the Ninth Bell | the Salt Widow | Quiet Water | the Crooked King | Old Debts | the Last Lamp
     Black Barley | the Weeping Stair | Seven Keys | the Hollow Abbot | Cold Iron | the Moth Queen | Broken Oaths
     the Red Tithe | Long Winter | the Blind Mason | Thorn and Candle | the Drowned Choir | No Return`,
  ),
  'rooms-crypt': even(
    'Rooms in a crypt',
    `Ossuary: Bones are stacked by size, with a gap left at the end.
     Well: The rope is new, and it is taut.
     Chapel: The idol has been turned to face the wall.
     Embalming room: Jars stand in a row, each labelled with a different part of one name.
     Gallery of effigies: Every stone knight has lost the same hand.
     Mourners’ room: The benches are worn, and one is still warm.
     Family vault: Nine coffins lie here, under ten names.
     Lamp store: All the wicks have been trimmed this week.
     Paupers’ pit: Lime crunches underfoot.
     Robing room: Black vestments stir on their pegs, though there is no draught.
     Scriptorium: One epitaph has been copied onto every page.
     Broken tomb: The lid has been pushed off from below.
     Hall of urns: Somebody has been drawing in the ashes.
     Sexton’s cell: There is a spade, a cot and a very large padlock.
     Reliquary: Each little door is open, and each cushion dented.
     Founder’s tomb: The inscription gives a birth, and no death.`,
  ),
  'rooms-cave': even(
    'Rooms in a cave',
    `Mushroom beds: The caps turn slowly to follow the light.
     Dripping hall: Every drop echoes twice.
     Bat roost: The ceiling rustles from end to end.
     Midden: The bones have been cracked by someone with tools.
     Painted gallery: Red hunters run along the wall, all in the same direction.
     Crystal grotto: One torch becomes a thousand.
     Rockfall: A boot sticks out from under the largest stone.
     Old camp: The fire is laid, and was never lit.
     Root chamber: A forest hangs here by its feet.
     Whispering dome: Your own words come back a little changed.
     Miners’ face: A pick stands in the rock, at the end of a bright seam.
     Warm vent: The air breathes out, and after a while in.
     Den: The bedding is made of very good cloaks.
     Salt gallery: The walls have been licked smooth to shoulder height.
     Chimney: Far above is a coin of daylight.
     Blind pool shore: Small pale things leave the sand as you come.`,
  ),
  'rooms-stronghold': even(
    'Rooms in a stronghold',
    `Gatehouse: The winch has been wedged with a soup ladle.
     Great hall: Each pillar bears a banner, and each banner a different lord’s arms.
     Guardroom: Dice lie on a barrel head, in the middle of a game.
     Kitchen: One pot is big enough to sit in.
     Armoury: The racks are empty but for one well-oiled hook.
     Portrait gallery: Each picture has had its eyes cut out.
     Barracks: There are twelve cots and thirteen blankets.
     Storeroom: Split sacks have sprouted pale, knee-high barley.
     Kennel: The chains are bolted high on the wall.
     Smithy: The anvil is still warm.
     Audience chamber: The high seat is worn smooth, and so is the floor before it.
     Cells: All the doors are locked, with the keys on the inside.
     Counting room: The ledger balances, and its last entry is tomorrow’s.
     Mess hall: The table is laid for a victory.
     Map room: Pins surround this very place.
     Infirmary: The bandages have been washed and rolled for the next time.
     Dovecote: Every bird has come home with its message unread.
     Steward’s room: A ring of forty keys has one gap in it.`,
  ),
};
