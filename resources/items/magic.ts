import { even } from '../table-shapes';
import { stocked } from './stock';

export const MAGIC_ITEMS = stocked(
  (texts) => even('Magic items', texts),
  [
    [
      'Sword of the Wakeful: hums when its bearer is watched, so they seldom sleep well in town',
      900,
      `never surprised
       +1 to Alertness
       immune to asleep`,
    ],
    [
      'Miser’s Axe: has never parted with a speck of its edge, and sulks whenever its bearer pays for a round',
      700,
      `+1 damage
       +1 to Haggling
       %%−1 to Stubbornness (Avarice)%%`,
    ],
    [
      'Heron Spear: its bearer stands very still, and takes to doing so on one leg',
      600,
      `surprises on 1–3
       +1 damage die against beasts`,
    ],
    [
      'Quiet Knife: has never been heard to leave its sheath, nor its owners to leave a room',
      500,
      `+1 to Sneaking
       surprises on 1–4`,
    ],
    [
      'Rowan Bow: its arrows are shy of the innocent, and hurry towards the rest',
      800,
      `+1 to attack with missiles
       +2 damage against undead, spirits`,
    ],
    [
      'Shield of the Ferryman: tarred like a boat, and always a little wet on the far side',
      600,
      `+1 to Shield Block
       +1 to Boating
       as an action: it carries two across any water, for a thaler dropped over the side`,
    ],
    [
      'Drover’s Staff: beasts know it on sight, and remember an appointment elsewhere',
      500,
      `−2 to be hit from beasts
       as an action, 3 a day: Stubbornness or held for 1d4 rounds to up to 3 enemies (Draw the line)`,
    ],
    [
      'Moth-wing cloak: its wearer comes down like a leaf, and grows a little too fond of lamps',
      600,
      `immune to falling
       +1 to Sneaking
       %%double from fire (Drawn to the flame)%%`,
    ],
    [
      'Tattler’s lamp: has been thrown out of every respectable house in the county',
      500,
      `+1 to Haggling, Gambling
       −1 to Disguise
       as an action, 3 a day: for ten minutes it burns green when anyone in its light lies, its bearer included`,
    ],
    [
      'Homing rope: fifty feet of it, eager to please, and apt to wag when anyone whistles',
      400,
      `+2 to Climbing
       as an action, once a fight: Alertness or held until saved (Fetch)`,
    ],
    [
      'Cat’s spectacles: everything is grey through them, and no writing seems worth the trouble',
      400,
      `+1 to Alertness
       immune to blinded
       −2 to Old tongues, Forgery
       sees in the dark`,
    ],
    [
      'Bottomless salt cellar: several cooks have gone looking for the bottom, and the dead cannot abide it',
      500,
      `as an action, 3 a day: salted (−2 to be hit from undead, spirits) for 10 minutes to all allies (Ring of salt)
       as an action, once a fight: Alertness or blinded for 1 round (A pinch in the eye)`,
    ],
    [
      'Yesterday’s mirror: no use at all for shaving',
      700,
      `+1 to Tracking, Finding traps
       as an action, 3 a day: it shows the room as it was exactly a day ago, without sound`,
    ],
    [
      'Gossip shells: a pair, pink inside, and never quite silent',
      400,
      `+1 to Alertness
       as an action: what is said into one comes out of the other, up to ten miles off and slightly exaggerated
       %%−1 to Sneaking (They whisper)%%`,
    ],
    [
      'Iron acorn: there is always a new one on the top rung',
      300,
      `as an action, 3 a day: laddered (+3 to Climbing) for 10 minutes to all allies (Grow a ladder)
       as an action, once a day: ironbarked (half from melee, missiles; cannot move) for 3 rounds to oneself (Take root)`,
    ],
    [
      'Mole gloves: black velvet, with spades for nails; their wearer squints at breakfast',
      400,
      `+3 to Digging
       as an action, once a day: burrowing (−2 to be hit; immune to missiles; −1 to attack) for 1 minute to oneself (Go to ground)`,
    ],
    [
      'Pilgrim’s boots: have never raised a blister, and creak reproachfully on passing a shrine',
      500,
      `+1 to Toughness
       +1 to Sneaking
       immune to slowed`,
    ],
    [
      'Chalk of doors: a stub of it, with somebody else’s tooth marks',
      450,
      'as an action, 3 charges: it draws a door through a yard of wall, which is good for a minute',
    ],
    [
      'Ring of the Guest: to strike its wearer feels like the worst of manners, above all before breakfast',
      1200,
      `−1 to be hit
       when hit, once a day: Stubbornness or stunned for 1 round (Shame)`,
    ],
    [
      'Hearth flask: tastes of whatever was on the hob when you were six',
      900,
      `as an action, 3 a day: heals 1d6 (A mouthful)
       half from cold`,
    ],
    ['Healing potion: red, and mostly beetroot', 50, 'as an action, 1 charge: heals 1d6+1'],
    [
      'Greater healing potion: the label lists forty ailments, and for once is being modest',
      200,
      'as an action, 1 charge: heals 3d6 and ends poisoned and ends diseased',
    ],
    [
      'Potion of invisibility: the bottle looks empty, which has led to some sharp practice',
      200,
      'as an action, 1 charge: invisible for 10 minutes',
    ],
    [
      'Potion of flight: kept on the shop’s ceiling',
      250,
      'as an action, 1 charge: airborne (flies; immune to falling) for 10 minutes',
    ],
    [
      'Potion of heroism: nine parts brandy',
      150,
      'as an action, 1 charge: heroic (+2 FC; fearless; immune to frightened) for 10 minutes',
    ],
    [
      'Wand of embers: charred at one end and, worryingly, at the other',
      600,
      'as an action, 7 charges: 2d6 fire, Alertness halves',
    ],
    [
      'Wand of slumber: cut from a pulpit',
      700,
      'as an action, 5 charges: Stubbornness or asleep for 10 minutes to up to 3 enemies',
    ],
    [
      'Scroll of unbinding: one long sentence, all of it exceptions',
      250,
      'as an action, 1 charge: ends cursed and ends petrified and ends paralysed and ends charmed',
    ],
    [
      'Troll-hair ring: needs trimming once a week',
      1000,
      `each hour: regains 1
       %%double from fire, acid (Troll’s blood)%%`,
    ],
    [
      'Champion’s torc: engraved with the names of its eleven owners, and their dates',
      800,
      `+1 FC
       %%+1 to be hit (Come and try)%%
       %%at the start of a fight, 1 in 6: cursed for the fight (The twelfth name)%%`,
    ],
  ],
);
