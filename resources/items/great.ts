import { d66 } from '../table-shapes';
import { stocked } from './stock';

export const GREAT_ITEMS = stocked(
  (texts) => d66('Great Items', texts),
  [
    [
      'Sword of the Last King: the old realm has been waiting for it, and every pretender has heard as much',
      null,
      `+2 FC
       immune to frightened
       at the start of a fight: rallied (fearless; +1 to saves) for the fight to all allies (The king is come)`,
    ],
    [
      'Winter’s Axe: there is always snow on it, and soon on everything else',
      null,
      `immune to cold
       on hit: 1d6 cold; Toughness or slowed for 2 rounds (Frostbite)
       as an action, once a day: 6d6 cold, Toughness halves (One stroke)`,
    ],
    [
      'Spear of Noon: it is always midday along the blade, and no sack is thick enough',
      null,
      `deals sunlight
       gives light
       +2 damage dice against undead
       at the start of a fight: Alertness or blinded for 1 round to all enemies (Daybreak)
       −2 to Sneaking`,
    ],
    [
      'Widow’s Bow: strung with black, and signs its work',
      null,
      `+2 to attack with missiles
       as an action, once a day: Toughness −1 or dies (A true name)
       %%each day, 1 in 20: loses 1 maximum Hits (The widow’s portion)%%`,
    ],
    [
      'Shield of the Nine Towns: bears nine coats of arms, and gets nine letters a week asking for help',
      null,
      `+2 to Shield Block
       immune to missiles
       as an action, 3 a day: sheltered (immune to missiles, fire) for 3 rounds to all allies (The town wall)`,
    ],
    [
      'Flail of Harvests: smells of late August, and leaves its foes grey at the temples',
      null,
      `on hit: loses 1d4 maximum Hits (A year older)
       +2 damage dice against plants
       as an action, once a day: heals 1d6 to all allies (Harvest home)`,
    ],
    [
      'Crown of Reeds: drips, and has a newt in it',
      null,
      `+3 to Boating, Swimming
       as an action, once a day: Toughness or 2d6 harm and prone for 1 round to up to 6 enemies (Spate)
       as an action: any river obeys one order a year, and then asks one favour`,
    ],
    [
      'Mantle of Crows: shifts on its hook, and not every bird comes back',
      null,
      `+1 to Alertness
       as an action, 3 a day: scattered (flies; half from melee, missiles; cannot use weapons) for 10 minutes to oneself; 1 harm to oneself (Become the flock)`,
    ],
    [
      'Giant’s belt: goes round three times, and its wearer eats for ten',
      null,
      `+2 to Physique
       +2 damage dice with melee
       %%each day: Toughness −2 or famished (−1 to attack) for 4 hours (A giant’s stomach)%%`,
    ],
    [
      'Mask of Anyone: everyone is so glad to see its wearer, who is never told whom they were hoping for',
      null,
      `+4 to Disguise
       as an action, 3 a day: Stubbornness −1 or charmed for 1 hour (A dear face)
       %%−1 to Stubbornness (Nobody underneath)%%`,
    ],
    [
      'Seven-mile sandals: hardly worn, considering',
      null,
      `strikes first
       immune to slowed, held
       as an action, once a day: one stride is exactly seven miles long, whatever lies at the end of it`,
    ],
    [
      'Gauntlet of Oaths: has a very firm handshake',
      null,
      `+2 to Stubbornness
       immune to charmed
       as an action: a promise shaken on with it cannot be broken by either party`,
    ],
    [
      'Folding keep: a box with battlements, and always the same elderly steward inside',
      null,
      `as an action, once a day: fortified (−2 to be hit; half from missiles) for 10 minutes to all allies (Man the walls)
       as an action: it opens into a three-storey tower in a minute, or folds up again`,
    ],
    [
      'Ship in a bottle: the crew wave, if you hold it to the light',
      null,
      `+2 to Boating
       as an action, once a day: 4d6 harm to up to 6 enemies, Alertness halves (Broadside)
       as an action: uncorked, it is full-sized and crewed; getting it back in takes a dead calm and a day`,
    ],
    [
      'Cauldron of Plenty: likes to be thanked, by every eater, each time',
      null,
      `immune to hunger, diseased
       as an action, once a day: heals 2d6 and replete (+1 to Toughness) until dawn to all allies (Second helpings)`,
    ],
    [
      'Road carpet: patterned with cobbles, and a milestone in one corner',
      null,
      `as an action, once a fight: Alertness −1 or prone for 2 rounds to up to 4 enemies (A sharp tug)
       as an action, once a day: it unrolls into a mile of sound road over marsh, sea or chasm, until dusk`,
    ],
    [
      'Dovecote egg: warm, and coos at strangers',
      null,
      `never surprised
       +1 to Alertness
       as an action: once each new moon it hatches a messenger, which finds anyone alive and brings back their answer`,
    ],
    [
      'Anvil of Mending: has had swords, treaties and legs on it, and weighs what you would expect',
      null,
      `+3 to Smithing, Surgery
       half speed
       as an action, 3 a day: heals 4d6 and ends petrified (Good as new)
       as an action, once a day: it makes whole whatever is laid on it in all its pieces`,
    ],
    [
      'Book of Debts: everyone is in it, and nobody likes to hear their page',
      null,
      `+3 to Haggling
       as an action, 3 a day: Stubbornness −1 or frightened for 1 hour to up to 3 enemies (The reckoning)
       %%each day, 1 in 6: cursed until dawn (A line on your own page)%%`,
    ],
    [
      'Atlas of Tomorrow: printed next year, with corrections in the reader’s own hand',
      null,
      `never surprised
       +2 to Tracking, Finding traps
       as an action, once a day: forewarned (+1 to saves) until dawn to all allies (Read ahead)`,
    ],
    [
      'Astrolabe of Storms: somewhere else is having a very dull summer on its account',
      null,
      `immune to lightning
       as an action, 3 a day: 4d6 lightning to up to 4 enemies, Alertness halves (Thunderbolt)
       as an action, once a day: befogged (−2 to be hit from missiles) for 1 hour to all allies (Borrowed fog)`,
    ],
    [
      'Judge’s bell: small, plain, and dreaded at weddings',
      null,
      `+1 to Stubbornness
       as an action, once a fight: Stubbornness or stunned for 1 round to all enemies (Order)
       as an action, 3 a day: all who hear it must answer the next question truly, the ringer first`,
    ],
    [
      'Quill of Pardons: its signature has never been questioned, except by the victim’s family',
      null,
      `+4 to Forgery
       immune to cursed
       as an action, 3 a day: ends cursed and ends held and ends charmed and ends petrified (A full pardon)`,
    ],
    [
      'Lantern of the Dead: draws more than moths',
      null,
      `−2 to be hit from undead, spirits
       as an action, once a day: those who died within a mile come to it, and will talk for as long as the oil lasts
       %%at the start of a fight, 1 in 6: frightened for 2 rounds (They all talk at once)%%`,
    ],
    [
      'Hourglass of Reprieve: its holder has a way of finishing your sentences',
      null,
      `strikes first
       when it drops, once a day: heals 4d6 (That minute again)`,
    ],
    [
      'Horn of the Sleepers: they come yawning, and afterwards they want their pay',
      null,
      `immune to asleep
       as an action, once a day: summons 3d6 soldiers (Reveille)`,
    ],
    [
      'Drum of Walls: masonry cannot keep still to it',
      null,
      `as an action, 3 a day: walled (−2 to be hit; immune to missiles) for 3 rounds to all allies (Close ranks)
       as an action, once a day: 5d6 harm to up to 3 enemies, Alertness halves (Forward march)`,
    ],
    [
      'Harp of Truce: has ended four wars, and the fingertips of four harpers',
      null,
      `+2 to Haggling
       as an action: Stubbornness −2 or becalmed (cannot act; ends when harmed) for 1 round to all enemies; Toughness or 1 harm to oneself (The truce)`,
    ],
    [
      'Loom of Dreams: lap-sized, and strung with something that is hard to remember afterwards',
      null,
      `immune to asleep
       as an action, 3 a day: Stubbornness −1 or asleep for 1 hour to up to 6 enemies (A heavy weave)
       as an action, once a day: inspired (+1 to all rolls) for 1 hour to an ally (A fine weave)`,
    ],
    [
      'Key of Elsewhere: its label says only Not here',
      null,
      `+4 to Lockpicking
       immune to held
       as an action: for a minute any door opens on any other that it has unlocked, in both directions`,
    ],
    [
      'Seed of the World Tree: the size of a fist, and impatient',
      null,
      `each round: regains 1 (Sap)
       as an action, 1 charge: planted, it grows in a year to reach the clouds, and things can climb down as well as up
       %%each day, 1 in 6: held for 1 hour (Taking root)%%`,
    ],
    [
      'Dragon’s tooth: what comes up owes one favour, and then nothing',
      null,
      `half from fire
       immune to frightened
       as an action, 1 charge: summons 1 dragon (Bury it)`,
    ],
    [
      'Moon in a pail: astronomers have been writing to the king',
      null,
      `+2 to Sneaking (Dark nights)
       as an action, once a day: Toughness or 3d6 harm and prone for 1 round to all enemies (Spring tide)
       %%double from silver (Moonstruck)%%`,
    ],
    [
      'Physician’s stone: smooth with handling, and nobody asks where the sickness goes',
      null,
      `immune to poison, poisoned
       as an action: ends diseased and ends poisoned to all allies (The cure)
       %%each day, 1 in 6: Toughness or diseased for 3 days (It has to go somewhere)%%`,
    ],
    [
      'Coin of Return: the same tired face on both sides',
      null,
      `+2 to saves against death
       as an action, 1 charge: laid on the tongue it buys back one life, and must then be given to an enemy`,
    ],
    [
      'Empty throne: takes two to carry, and looks reproachful',
      null,
      `half speed
       as an action, once a day: Stubbornness −1 or kneeling (cannot act) for 2 rounds to all enemies (Homage)
       as an action: whoever sits in it is remembered as having always ruled, and is blamed accordingly`,
    ],
  ],
);
