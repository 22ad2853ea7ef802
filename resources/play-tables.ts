import type { RandomTable } from '#shared/domain/random-table';
import { d66, even, ranged } from './table-shapes';
import { STARTER_TRAPS, type StarterTrap } from './traps';
import { WANDERER_TABLES } from './wanderers';

const trapRow = ({ text, linesWith }: StarterTrap): string =>
  `${text}. \`${linesWith(1, '').replace(/\n */g, ' · ')}\``;

/** Tables that no rule needs, for the GM to roll on when the players go somewhere unplanned. */
export const TABLES_FOR_PLAY: RandomTable[] = [
  ...WANDERER_TABLES,
  d66(
    'Room dressing',
    `A chair faces the corner, with straps on its arms | 2d6 candles, all burnt to the same height
     A chalk arrow, rubbed out and redrawn the other way | A bucket under a drip, nearly full
     A child’s height is marked up the doorpost, to nine feet | A rug, nailed down at every edge
     A birdcage, bent open from inside | Half a game of chess, with a note that says Your move
     A ladder that stops a yard short of a hatch | 1d4+1 pairs of boots, all for the left foot
     A mirror with a sheet over it, and a handprint in the sheet | A bell rope, tied up out of reach
     A skeleton points at the ceiling | The name [[Names]], scratched 3d6 times
     A barrel of rainwater with one live eel | A pulley and a counterweight, but no door
     A heap of keys, none with teeth | Fresh mortar around one stone
     A tapestry of this room, with one more exit | A cold stove, and a pie that is still hot
     Claw marks, sanded down and painted over | A wheelbarrow of earth, far from any digging
     A shrine with 1d6 thalers in the dish, and a finger | Fishing line across the floor, tied to nothing
     A bathtub full of dry leaves | A stuffed bear in a bishop’s hat
     A row of pegs, with a cloak on all but one | A wasps’ nest built around a helmet
     A grating that breathes warm air | A table set for 1d4+1, with the knives missing
     A statue’s plinth, and drag marks | An hourglass with a few minutes left to run
     A rope of knotted sheets, going up | A wall of pigeonholes, one of which holds a pigeon
     A burst crate: [[Goods]], spoiled but for 2d6 thalers’ worth | A pack lies open, holding [[Pockets]]`,
  ),
  even(
    'Pockets',
    `2d6 thalers and a tooth | a pawn ticket for a sword | 1d4 candle ends | a letter from [[Names]], unopened
     half a sausage | loaded dice, which always show 2 | a key on a loop of red hair | a tiny, bad portrait
     1d6 musket balls and no powder | a list of passwords, all but one crossed out | a live mouse
     3d6 thalers, clipped | a pilgrim’s badge from a shrine that burnt down | a map of one room
     a wedding ring, too small | a whistle that only something else can hear | a stick of sealing wax
     a wanted poster with a fair likeness of its owner | [[Pockets]], and also [[Pockets]] | [[Trinkets]]`,
  ),
  even('Traps', STARTER_TRAPS.map(trapRow).join('\n')),
  ranged('Reactions', '2d6', [
    [2, 2, 'They attack at once'],
    [3, 5, 'They threaten, and want something to go away'],
    [6, 8, 'They keep their distance and ask your business'],
    [9, 11, 'They will talk, and trade news for news'],
    [12, 12, 'They take you for the help that they sent for'],
  ]),
  ranged('Weather', '2d6', [
    [2, 2, 'A storm for 1d6+1 hours: travel is halved, and nothing can be shot'],
    [3, 4, 'Steady rain: tracks wash out, and powder is damp'],
    [5, 5, 'Fog until noon: nothing shows beyond 30 ft'],
    [6, 8, 'Grey and dry'],
    [9, 10, 'Clear, with smoke visible for miles'],
    [11, 11, 'A high wind: −1 to Missile'],
    [12, 12, 'The season’s worst, be it heat or frost: a day in the open takes a Toughness save'],
  ]),
  even(
    'Strangers',
    `[[Names]], a ferry keeper who [[Quirks]] | [[Names]], a disgraced herald who [[Quirks]]
     [[Names]], a rat catcher who [[Quirks]] | [[Names]], a seller of relics who [[Quirks]]
     [[Names]], a midwife who [[Quirks]] | [[Names]], a tax assessor who [[Quirks]]
     [[Names]], a runaway novice who [[Quirks]] | [[Names]], a charcoal burner who [[Quirks]]
     [[Names]], a retired headsman who [[Quirks]] | [[Names]], a goose drover who [[Quirks]]
     [[Names]], a maker of maps who [[Quirks]] | [[Names]], a noble’s seventh child who [[Quirks]]`,
  ),
  even(
    'Quirks',
    `owes 3d6 × 10 thalers by Friday | writes down everything you say | is sure that you have met before
     will not go under a roof | is looking for a twin | whispers, having once been overheard
     came back alone from the nearest Holding | eats all the time, and offers none | wants to be a hireling
     answers for a silent goat | is spying for two sides and has mixed them up | bets on anything`,
  ),
];
