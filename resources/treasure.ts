import { EQUIPMENT } from './items/equipment';
import { GREAT_ITEMS } from './items/great';
import { MAGIC_ITEMS } from './items/magic';
import { even } from './table-shapes';

export const TREASURE_TABLES = {
  goods: even(
    'Goods',
    `Bolts of dyed silk | Casks of old brandy | Church silver | Sacks of pepper | Uncut garnets | Winter furs
     Carved walrus ivory | Blocks of amber | Illuminated books | Copper ingots | Jars of saffron | Tapestries
     Kegs of fine powder | Cakes of indigo | Tulip bulbs in sawdust | Crated window glass | Beeswax candles
     Wheels of abbey cheese | Bundled sword blanks | Flasks of quicksilver`,
  ),
  trinkets: even(
    'Trinkets',
    `A jade chess queen | A gold toothpick case | A clockwork wren | A pearl the shape of a tooth
     A miniature of a scowling child | A silver ear trumpet | An opal thimble | A coral christening rattle
     A pair of amber dice, one with a fly in it | A duelling trophy for second place
     A lapdog’s collar, set with sapphires | A glass eye with an emerald iris`,
  ),
  'plot-devices': even(
    'Plot devices',
    `A baron’s seal: %%reported lost at sea, though orders have gone out under it ever since%%
     A marriage record: %%it changes who inherits the valley, and both witnesses are still alive%%
     Half a torn treaty: %%the other half is about to start a war, and this one says the opposite%%
     A labelled key: %%its street no longer exists, except on one night of the year%%
     A list of six names: %%four are crossed out, and the sixth is the party’s patron%%
     A saint’s finger: %%it works small miracles, though the cathedral shows all ten%%
     A chart of the harbour drains: %%one ends under the treasury, and has been widened lately%%
     An unsent confession: %%somebody else hangs for the crime at the next full moon%%
     A child’s crown: %%made this year, for an heir whom nobody has announced%%
     The deed to an inn: %%the one where the party sleeps, with a cellar that the landlord has never mentioned%%
     A warrant: %%for the arrest of one of the party, dated next month%%
     The royal mint’s dies: %%both faces, well worn, so whose coin is everybody spending?%%
     An envoy in a glass case: %%asleep these forty years, with a letter marked Urgent%%
     An undelivered ransom: %%the note is with it, and the hostage is still waiting%%
     A lost standard: %%its regiment has sworn to follow whoever brings it home, and the general would rather not%%
     A bishop’s love letters: %%to a dragon, who wants them back%%
     Plans of the capital’s walls: %%one stone is circled, with a date in the spring%%
     An invitation to a coronation: %%it is for midsummer, though the king is young and well%%
     A warm egg: %%as big as a barrel, and it taps back%%
     A portrait of the party: %%two hundred years old, with one stranger whom they will meet tomorrow%%`,
  ),
  'magic-items': MAGIC_ITEMS,
  'great-items': GREAT_ITEMS,
  equipment: EQUIPMENT,
};
