// What a generated world is named and peopled from. `TABLE_USES` explains the words in capitals.
import { byLine } from './table-shapes';

const WOMAN = '{Agnes|Bettris|Clemence|Dorcas|Ellot|Hawis|Isott|Jennet|Mabil|Sib|Tamsin|Ursel}';
const MAN = '{Abel|Barnard|Colm|Diccon|Elias|Garrat|Hob|Jankin|Lambert|Osbert|Simkin|Warin}';

export const WORLD_TABLES = {
  'region-names': byLine(
    'Region names',
    `The {Hart|Raven|Heron|Otter|Boar|Wether} {Marches|Hundreds|Country}
     The {Grey|Amber|Far|Lost|Old|Debatable} {Marches|Shires|Cantons|Reach}
     The {Widow’s|Bishop’s|Pretender’s|Margrave’s} {Dower|Portion|Acres|Leavings}
     {Upper|Nether|Outer|Little} {Aumery|Brannock|Carrow|Dunmarch|Escald|Harrowland|Ostrey|Wendmark}`,
  ),
  'towns-river': byLine(
    'Town names: on a river',
    `{Alder|Bramble|Crane|Dray|Hart|Mallow|Osier|Stoat|Withy}{ford|bridge}
     {Heron|Otter|Pike|Sedge|Tench|Withy} {Weir|Lock|Ferry|Staithe}
     {Abbot’s|Drover’s|King’s|Maiden|Tinker’s} {Ford|Bridge|Crossing}
     {Ash|Cress|Hazel|Marl|Rush|Swan}{brook|bourne|wade}`,
  ),
  'towns-coast': byLine(
    'Town names: on a shore',
    `{Cold|Fair|Gull|Salt|Tern|Whit}{haven|hithe|strand}
     {Cockle|Herring|Lantern|Samphire|Tar} {Quay|Landing|Staithe}
     Port {Ansel|Comfort|Mercy|Odile|Sorrel}`,
  ),
  'towns-inland': byLine(
    'Town names: inland',
    `{Apple|Bar|Cal|Hem|Mal|Pol|Rye|Shep|Thorn|Wool}{ton|stead|worth|cote|ham}
     {Chipping|Long|Market|Much|Nether} {Barley|Cobham|Dunnow|Marrow|Tansley}
     {Beggar’s|Carter’s|Friar’s|Gibbet|Goose} {Cross|Green|Rest|Well}`,
  ),
  'places-crypt': byLine(
    'Place names: a crypt',
    `{Hart’s|Queen’s|Wren’s|Giant’s|Traitor’s} {Barrow|Howe|Grave|Cairn}
     The {Nine|Leaning|Whistling|Grey} {Maidens|Stones|Brothers}
     Saint {Orrin|Brannoc|Edith|Ulla|Wystan}’s {Chapel|Rest|Priory}
     {Yew|Plague|Candle|Lych} {Acre|Mound|Garth}`,
  ),
  'places-cave': byLine(
    'Place names: a cave',
    `{Adder|Badger|Bat|Goat|Wolf|Worm} {Hole|Hollow|Gill|Cleft}
     The {Devil’s|Giant’s|Hag’s|Piper’s} {Kettle|Stair|Throat|Chimney|Larder}
     The {Cold|Old|Lost|Red} {Forge|Delving|Diggings|Quarry}
     {Echo|Drip|Mutter|Smoke} {Pot|Sink|Deep}`,
  ),
  'places-stronghold': byLine(
    'Place names: a stronghold',
    `{Crow|Gaunt|Thistle|Rook|Wrack|Storm}{hold|gard|watch}
     Castle {Dolour|Grudge|Maunder|Perilous|Scant}
     The {Broken|Burnt|Crooked|Hungry} {Tower|Fort|Hall|Gatehouse}
     {Mortmain|Aymer|Gervase|Bohun}’s {Folly|Pride|Tower}`,
  ),
  townsfolk: byLine(
    'Townsfolk',
    `${WOMAN} Tapster: Keeps the inn. She gives credit to anyone with a good story, and remembers it word for word.
     ${MAN} Hammond: The smith. He wants ore from PLACE, and will not say what for.
     ${WOMAN} Reeve: The magistrate. She is honest, tired, and three constables short.
     ${MAN} Sexton: Digs the graves. Lately he has had to dig some of them twice.
     ${WOMAN} Leech: The physician. She pays for venom, and asks patients to describe the pain slowly.
     ${MAN} Chandler: Sells rope and candles. He keeps a list of those who bought them and never came back.
     ${WOMAN} Fletcher: Makes arrows. Her son went to PLACE in the spring, and his dog came home.
     ${MAN} Scrivener: Writes other people’s letters. He knows everything, and is ashamed of it.
     ${WOMAN} Drover: Knows every track for thirty miles. She will guide anyone anywhere but PLACE.
     ${MAN} Lombard: Lends money and buys plunder. His scales are true, and nobody believes it.
     ${WOMAN} Palmer: A pilgrim who stopped for one night, eleven years ago. She has been inside PLACE.
     ${MAN} Miller: The richest man for miles. Somebody is blackmailing him, by the sack.
     ${WOMAN} Crowther: Plays the fiddle at wakes. She tends to arrive the day before she is needed.
     ${MAN} Warrener: A poacher turned gamekeeper, on weekdays. He has seen lights at PLACE.
     ${WOMAN} Prior: Keeps the shrine. Its relic is a copy, and the real one lies in PLACE.
     ${MAN} Sergeant: An old soldier with one arm. He has half a map, and wants half the Trove.`,
  ),
  factions: byLine(
    'Factions and their plans',
    `The {Salt|Wool|Tallow} Guild: Merchants who would rather own a road than use it; Take the market of TOWN; They buy up the carters’ debts; A rival’s warehouse burns; Their toll bar goes up outside TOWN; Nothing is sold in TOWN without their seal
     The {Red|Ragged|Magpie} Company: Soldiers whose war ended before they were paid; Hold TOWN to ransom; Their scouts count the watch of TOWN; They rob a wagon on the road; They make camp near PLACE; They burn a farm as a sample; Their herald names a price; They march on TOWN
     The {Ashen|Barefoot|Sleepless} Brethren: Penitents who are sorry for something that they have yet to do; Wake what sleeps in PLACE; A preacher comes to TOWN; Converts give away their shoes; Digging is heard at PLACE; Three children of TOWN walk in their sleep; The Brethren all set out by night; What slept in PLACE is awake
     House {Aumerle|Corbet|Malvern|Strake}: An old family with a new genealogy; Be made lords of TOWN; A lost charter is found, with the ink still wet; The magistrate is asked to dinner; The only witness leaves for PLACE, and does not arrive; Their banner flies over TOWN
     The {Lantern|Compass|Inkhorn} Society: Scholars who hire others to go first; Carry off the Trove of PLACE; They buy every map in TOWN; They hire a band of rivals; The rivals are seen near PLACE; The rivals go in, and will have the Trove by morning
     The {Hedge|Thorn|Hare} Wives: Those who kept the old customs when the old gods left; Give the fields of TOWN back to the wild; Boundary stones move by night; Saplings stand in the barley; Wolves walk the road at noon; A farm is found empty and overgrown; The wells of TOWN taste of leaves; The harvest fails
     The {Night|Quiet|Left} Hand: Smugglers who have begun to think of themselves as a government; Open a secret road through PLACE; Cheap brandy appears in TOWN; An exciseman goes missing; They strike a bargain with whoever holds PLACE; Their first caravan goes through, under a monstrous guard
     The Order of the {Gate|Key|Pale}: Knights sworn to keep shut what should stay shut; Seal PLACE for ever; They post a ban on plunder in TOWN; They search packs on the road; They press masons into service; They arrest a buyer of plunder; Carts of stone leave for PLACE; PLACE is walled up, with whoever is inside`,
  ),
  'rumours-places': byLine(
    'Rumours of a place',
    `A pedlar saw RESIDENTS going into PLACE, and none coming out.
     The RESIDENTS of PLACE have more gold than they can count.
     Shepherds keep away from PLACE, on account of the RESIDENTS.
     The last band to try PLACE was finished by RESIDENTS. Their pay chest is still there.
     A dying man crawled in from PLACE. All that he said was “RESIDENTS”.
     The tax wagon never came. There were tracks of RESIDENTS, leading to PLACE.
     My grandmother hid her dowry in PLACE, before the RESIDENTS came.
     There is a price on the RESIDENTS at PLACE, and nobody left who wants to earn it.`,
  ),
  'rumours-people': byLine(
    'Rumours of a person',
    `PERSON is in the pay of FACTION.
     PERSON has been meeting somebody from FACTION after dark.
     Whatever you tell PERSON is known to FACTION by morning.
     PERSON owes FACTION more than a life’s earnings.`,
  ),
};
