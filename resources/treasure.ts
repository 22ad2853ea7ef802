import { d66, even } from './table-shapes';

export const TREASURE_TABLES = {
  goods: even(
    'Goods',
    `Bolts of dyed silk | Casks of old brandy | Church silver | Sacks of pepper | Uncut garnets | Winter furs
     Carved walrus ivory | Blocks of amber | Illuminated books | Copper ingots | Jars of saffron | Tapestries`,
  ),
  trinkets: even(
    'Trinkets',
    `A jade chess queen | A gold toothpick case | A clockwork wren | A pearl the shape of a tooth
     A miniature of a scowling child | A silver ear trumpet | An opal thimble | A coral christening rattle`,
  ),
  'plot-devices': even(
    'Plot devices',
    `A baron’s seal, reported lost at sea | A marriage record that changes who inherits
     The other half of a torn treaty | A key labelled with a street that no longer exists
     A list of six names, four crossed out | A saint’s finger, though the cathedral shows all ten
     A chart of the channels under the harbour | A confession, signed and never sent
     A child’s crown, in a size still needed | The deed to the inn where the party sleeps`,
  ),
  'magic-items': even(
    'Magic items',
    `Sword of the Wakeful: hums when its bearer is watched
     Miser’s Axe: bites deeper into anyone carrying gold
     Heron Spear: its bearer stands on water while keeping still
     Quiet Knife: nothing it cuts makes a sound
     Rowan Bow: its arrows pass through the innocent
     Shield of the Ferryman: floats, with up to two aboard
     Drover’s Staff: beasts will not cross a line it has drawn
     Moth-wing cloak: its wearer falls as slowly as a leaf
     Tattler’s lamp: burns green when someone lies
     Homing rope: unties itself and comes when whistled for
     Cat’s spectacles: show the dark in shades of grey
     Bottomless salt cellar: pours for as long as it is tilted
     Yesterday’s mirror: shows the room as it was a day ago
     Gossip shells: what is said into one comes out of the other
     Iron acorn: grows a twenty-foot ladder overnight
     Mole gloves: dig through earth at walking pace for an hour a day
     Pilgrim’s boots: never leave a track
     Chalk of doors: draws three doors, each good for a minute
     Ring of the Guest: nobody refuses its wearer one night’s shelter
     Hearth flask: a mouthful restores 1d6 Hits, and it refills by a fire`,
  ),
  'great-items': d66(
    'Great Items',
    `Sword of the Last King: any gate of the old realm opens to its knock
     Winter’s Axe: fells a tree, a door or a river’s flow in one stroke
     Spear of Noon: sheds full daylight, and casts no shadow
     Widow’s Bow: reaches anyone whose true name is spoken, once each
     Shield of the Nine Towns: shelters everyone standing behind it
     Flail of Harvests: ripens any field it threshes
     Crown of Reeds: every river in the land obeys one order a year
     Mantle of Crows: its wearer scatters into a flock until dusk
     Giant’s belt: its wearer can lift whatever they can get a grip on
     Mask of Anyone: is taken for whoever the onlooker hopes to see
     Seven-mile sandals: one stride a day is as long as their name
     Gauntlet of Oaths: a promise shaken on with it cannot be broken
     Folding keep: a box that opens into a three-storey tower
     Ship in a bottle: full-sized and crewed once uncorked
     Cauldron of Plenty: feeds a village for as long as it is thanked
     Road carpet: unrolls into a mile of sound road over anything
     Dovecote egg: hatches a messenger that finds anyone alive
     Anvil of Mending: makes whole whatever is laid on it in pieces
     Book of Debts: lists what anyone owes, and to whom
     Atlas of Tomorrow: shows each border as it will be in a year
     Astrolabe of Storms: sets the weather for a day’s ride around
     Judge’s bell: all who hear it must answer the next question
     Quill of Pardons: whatever it signs is honoured by any court
     Lantern of the Dead: they come to it, and will talk
     Hourglass of Reprieve: gives back the last minute, once a month
     Horn of the Sleepers: wakes a hundred soldiers for one battle
     Drum of Walls: masonry marches where it is led
     Harp of Truce: no blow can be struck while it is played
     Loom of Dreams: sends a chosen dream to a chosen sleeper
     Key of Elsewhere: makes any door open on any other it has opened
     Seed of the World Tree: grows in a year to reach the clouds
     Dragon’s tooth: buried, it raises a dragon that owes one favour
     Moon in a pail: whoever carries it commands the tide
     Physician’s stone: ends a plague, or starts one
     Coin of Return: buys back one life, and then must be given away
     Empty throne: whoever sits in it is remembered as having always ruled`,
  ),
};
