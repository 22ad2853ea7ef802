import { twoDice } from './table-shapes';

// A row that begins with a number brings monsters, named before the colon. The GM plays any other.
// The middle of 2d6 is everyday trouble, and the ends are what a low party should run from.
export const ENCOUNTER_TABLES = {
  'encounters-road': twoDice(
    'Road encounters',
    `1 bridge troll: at a culvert two feet wide, with a list of charges
     1d3 free musketeers: between wars, and asking who is hiring
     1d3 deserters: in coats with the badges cut off
     A cart with a broken axle, and a carter who will pay 2d6 thalers for a shoulder
     1d4+1 bandits: behind a felled tree, which they are proud of
     A traveller going the other way: [[Strangers]]
     Some 3d6 pilgrims are singing, badly, and know the road ahead
     1d4 goblins: selling back what fell off the last wagon
     1 toll knight: with a gate that was not here last week
     1d4 gallows crows: following at a hopeful distance
     1 ogre: wearing a milestone as a charm`,
  ),
  'encounters-open': twoDice(
    'Open country encounters',
    `1 werewolf: by day a shepherd, whose flock is very small
     1d3 straw jacks: each a field nearer than it was
     1d3 wolves: cutting a ewe out from the rest
     A boundary quarrel, with pitchforks, in want of a judge
     1d4+1 bandits: [[What they are doing]]
     A drover called [[Names]], with geese and all the gossip
     1d3 poachers: with something still kicking under a coat
     1d6 goblins: gleaning, well ahead of the harvest
     A burnt steading, where the hens have not been told
     1d4 skeletons: turned up by the plough, and re-forming ranks
     1d2 ogres: rolling a haystack home`,
  ),
  'encounters-hills': twoDice(
    'Hill encounters',
    `1 hill giant: mending a wall with somebody’s chimney
     1 barrow wight: at its own door, looking at the weather
     1 brown bear: with its head in a hive
     1d3 deserters: living in a lime kiln
     2d4 goblins: [[What they are doing]]
     A cairn with a fresh stone on it, and tracks leading off
     1d3 wolves: along the skyline, in file
     1d4+1 bandits: watching the valley through a cracked glass
     A lead miner called [[Names]], who has broken into something
     1d2 goblin sappers: running away from a length of lit cord
     1d3 ogres: rolling boulders at a mark`,
  ),
  'encounters-forest': twoDice(
    'Forest encounters',
    `1 werewolf: folding its clothes on a stump
     1d2 chimney spiders: in a hollow oak, with a line across the path
     1 hedge witch: who was expecting someone taller
     1d3 poachers: who take the party for the keepers
     1d4 wolves: on both sides of the path
     A charcoal burner called [[Names]], who has not spoken for a month
     2d4 goblins: [[What they are doing]]
     A ring of snares, with 1d4 hares in them and no owner in sight
     1 brown bear: between the party and her cubs
     1d4+1 bandits: up in the branches, and stiff from waiting
     1 hollow huntsman: who offers a fair start`,
  ),
  'encounters-desert': twoDice(
    'Desert encounters',
    `1 basilisk: basking among some very good statues
     1d3 ash cultists: walking towards the smoke
     1d2 ghouls: who know where the last caravan stopped
     A well with a new rope, and a price chalked on the rim
     1d6 skeletons: still in column, still lost
     A salt caravan, led by [[Names]], with water to sell
     1d4+1 bandits: who want only the waterskins
     1d4 gallows crows: circling, and lower each time
     The wind has uncovered a roof
     1 coffer crab: half buried, with a corner gleaming
     1 salt mummy: following the smell of sweat`,
  ),
  'encounters-marsh': twoDice(
    'Marsh encounters',
    `1 marsh wyrm: which the party had taken for the causeway
     1 weir horse: saddled, dripping and very willing
     1d2 ghouls: cutting peat, for what is in it
     1 hedge witch: on stilts, emptying leech traps
     1d3 corpse candles: showing a short cut
     An eel catcher called [[Names]], who will guide for 1d6 thalers
     2d4 cellar rats: flooded out, and all on one log
     1d3 drowned sailors: a long way inland, asking for the sea
     A bell tolls under the water
     1d3 poachers: lying flat in a punt, behind an enormous bow
     1 bridge troll: who has no bridge, and is bitter`,
  ),
  'encounters-mountains': twoDice(
    'Mountain encounters',
    `1 wyvern: with a goat, and room for more
     1d2 gargoyles: gone back to the wild
     1 brown bear: in the only dry cave
     1d2 goblin sappers: improving the overhang
     2d4 goblins: [[What they are doing]]
     A rockfall has taken the path, and a mule’s pack hangs just below
     1d4 wolves: thin, and past caution
     A hermit called [[Names]], who has been saving up things to say
     1d3 deserters: crossing the pass in the wrong shoes
     1d3 ogres: keeping a hostel, after a fashion
     1 hill giant: sitting in the pass, with a stone in one boot`,
  ),
  'encounters-water': twoDice(
    'Water encounters',
    `1 marsh wyrm: keeping pace under the keel
     1 weir horse: swimming alongside, and offering its back
     1d3 deserters: in a stolen barge that none of them can steer
     A boat adrift, with supper laid
     1d4+1 bandits: flying the flag of the customs house
     A fisher called [[Names]], with 2d6 rations of smoked eel to sell
     1d4 drowned sailors: coming up the anchor rope to report for duty
     A cask bobs past, with a knocking in it
     1d3 corpse candles: marking a channel that is not there
     1 coffer crab: afloat, like salvage
     1d4 free musketeers: who need this boat more`,
  ),
};
