import { even } from './table-shapes';

// A row that begins with a number brings monsters, named before the colon. Any other is an omen.
export const WANDERER_TABLES = [
  even(
    'Wanderers, Tier 1',
    `2d4 goblins: [[What they are doing]]
     1d6 skeletons: changing a guard that nobody has told to stop
     1d4+1 bandits: [[What they are doing]]
     2d4 cellar rats: running from something larger
     1d3 deserters: [[What they are doing]]
     1d3 wolves: keeping pace, just beyond the light
     1 hedge witch: gathering something, and in need of a second pair of hands
     1d2 ghouls: asking politely after the wounded
     1 coffer crab: lying very still in the middle of the floor
     1d3 corpse candles: bobbing towards a side passage
     A lost pedlar called [[Names]], who will pay 2d6 thalers to be shown out
     [[Omens]]`,
  ),
  even(
    'Wanderers, Tier 2',
    `1d3 ogres: [[What they are doing]]
     1d4 gargoyles: that were not on that ledge before
     1d6 ash cultists: [[What they are doing]]
     1d4+1 free musketeers: [[What they are doing]]
     1 bridge troll: carrying its bridge to a better spot
     1d2 barrow wights: counting heads, and a cup short
     1d3 clockwork halberdiers: the hindmost almost run down
     1 tithe wraith: with the party’s names already in its book
     [[Wanderers, Tier 1]]
     [[Omens]]`,
  ),
  even(
    'Wanderers, Tier 3',
    `1d2 hill giants: [[What they are doing]]
     1d2 wyverns: teaching a fledgling to hunt
     1d3 vampire courtiers: [[What they are doing]]
     1 bell golem: heard long before it is seen
     1 manticore: with a new riddle that it is proud of
     1 hollow huntsman: looking the party over, one by one
     [[Wanderers, Tier 2]]
     [[Omens]]`,
  ),
  even(
    'Wanderers, Tier 4',
    `1d2 furnace devils: come to collect on an ancestor’s signature
     1d3 walking oaks: in a straight line, through whatever is there
     1 oathless paladin: with one question for each of the party
     1 plague saint: with both arms open
     1 lich: [[What they are doing]]
     1 dragon: retracing the steps of a missing cup
     [[Wanderers, Tier 3]]
     [[Omens]]`,
  ),
  even(
    'What they are doing',
    `arguing over a map held upside down | dragging a sack that kicks | lost, and too proud to say so
     setting an ambush, facing the wrong way | carrying a wounded friend home | counting out 3d6 thalers
     hunting for someone called [[Names]] | cooking, with one eye on the dark | fleeing, and glad of company
     digging a grave, a size too large | marching a prisoner to the leader | asleep on watch`,
  ),
  even(
    'Omens',
    `Every flame burns blue for a breath | Far off, a door is carefully closed
     Wet footprints lead this way, and stop | Dust sifts down in time with slow steps overhead
     Somebody has corrected the party’s chalk marks | A smell of fresh bread, where there can be none
     A dropped glove, still warm | The echo comes back with one voice too many`,
  ),
];
