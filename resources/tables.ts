import type { RandomTable } from '#shared/domain/random-table';
import type { TableRole } from '#shared/library-sections';
import { ENCOUNTER_TABLES } from './encounters';
import { HOLDING_TABLES } from './rooms';
import { even, twoDice } from './table-shapes';
import { TREASURE_TABLES } from './treasure';
import { WORLD_TABLES } from './world-tables';

const gear = (who: string, six: string, seven: string, eight: string) =>
  twoDice(
    `Starting gear: ${who}`,
    `a townhouse | an intelligent crow | musket, 10 shots | 2 spears, 2 daggers
     ${six} | ${seven} | ${eight}
     lantern, 3 flasks of oil | mule, pack saddle | a treasure map | a patron`,
  );

export const STARTER_TABLES: Record<TableRole, RandomTable> = {
  ...TREASURE_TABLES,
  ...HOLDING_TABLES,
  ...ENCOUNTER_TABLES,
  ...WORLD_TABLES,
  kit: even(
    'Standard kit',
    'knife | backpack, bedroll | 3 torches, tinderbox | rope | 3 days of food, waterskin',
  ),
  'gear-steel': gear('Fighter', 'bow, 20 arrows', 'light armour, helmet, shield', 'medium armour'),
  'gear-magic': gear('Caster', 'sling', 'doctor’s bag', 'blank book, ink and quills'),
  'gear-arts': gear('Practitioner', 'crossbow, 12 bolts', 'spare tools', 'light armour'),

  names: even(
    'Names',
    `Aldith | Ansel Crake | Bertrand Voss | Brida | Cobb | Corwen | Dagny | Drogo Marl | Edda Thorn | Emeric
     Fenna | Folke | Gisla | Godwin Pike | Hale | Hesper | Idony | Ivo Tallow | Jorunn | Joss | Kerr | Kit Sallow
     Lisbet | Ludo | Maud Ferrier | Merrick | Nessa | Noll | Odile | Osk | Perrin Vale | Piers | Quenna | Rafe
     Runa | Sabeth | Sten Harrow | Thessaly | Tobit | Una Gault | Ulric | Vesna | Wat | Wilmot | Yorath | Zita`,
  ),
  trades: even(
    'Tasks for a Practitioner',
    `Climbing | Sneaking | Lockpicking | Picking pockets | Haggling | Tracking | Surgery | Forgery
     Boating | Smithing | Disguise | Finding traps | Herb lore | Old tongues | Riding | Gambling`,
  ),
  ambitions: even(
    'Accomplishments',
    `Walk the pilgrim road to its end | Win back the family farm | Be knighted | Own a ship
     Pay off a parent’s debt | Take an apprentice | Slay the beast of the home valley | See the capital
     Map a land nobody has mapped | Beat an old teacher in a fair contest | Find a lost sibling
     Raise a company of twenty spears | Be admitted to a guild | Build a tower | Clear a friend’s name
     Free a village from its lord | Dine with a monarch | Recover a stolen heirloom | Found an inn
     Read a forbidden book | Rob a treasury unseen | Have a song made about them | End a feud
     Climb the highest peak in the realm`,
  ),
  thresholds: even(
    'Thresholds',
    `A bronze door stands ajar, and the air behind it is winter-cold.
     The birdsong stops between one step and the next.
     A line of salt crosses the passage, scuffed from the far side.
     Steps go down under a lintel carved with a warning that has been chiselled out.
     Every torch leans the same way, towards the dark.
     A row of boots waits neatly outside the gate. There is moss on all of them.
     A rope is strung across the way, hung with little bells. Every clapper has been tied.
     The mule sits down, and will be neither led nor bribed.
     A toll box is chained to the doorpost. From inside it, something says thank you.
     Tally marks cover the arch in two columns, headed In and Out. The first is much longer.
     The path’s last milestone gives no distance, only the word Here.
     Your shadows stop at the doorway, and follow a moment late.`,
  ),
};
