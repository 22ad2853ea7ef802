// Links are by name, and bind as they are written.
import type { Note } from '#shared/contract/journal';

export const GUIDE = 'Running this adventure';

export const NOTES: Pick<Note, 'title' | 'kind' | 'text'>[] = [
  {
    title: GUIDE,
    kind: 'other',
    text: `Three game nights have been played and three are ready. Nothing here can be spoilt: Ctrl+Z undoes anything.

## The next three nights

1. **The bell.** The party waits in the [[Ringers’ loft]] with three hours of low water. Open [[The Drowned Belfry]], choose Explore and move them on. The fight in the [[Ossuary]] is waiting in Combat, though they may talk their way past it.
2. **The robbery.** The bell has no clapper. [[The Toll House]] has that, the charter, the mill’s deed and [[Wick]].
3. **The spring tide.** On the 30th the Baron comes for the bell with whoever he has left. Make a fight of them in the [[Nave]]. The clapper takes four rounds to hang, and one ring ends it.

## Things that work by themselves

- [[Young Tansy]] is soaked until dawn, and her Physique rolls know it.
- The Ebb lantern that [[Pell]] carries has a hidden ability. [[Sister Ottilie]] could find it with Unveil Arcana.
- There is a trap between the [[Abbot’s parlour]] and the [[Nave]]. When the party meets it, press X.
- A crossbow bolt takes only 1 Hit from a skeleton in the [[Ossuary]], and the log says why.

## Levels

Three of the party are level 3, the top of their Tier, where plunder cannot raise them. Each must fulfil an Accomplishment and spend it in Advancement. [[Hadwin Roe]] has one to spend now.

## The road and the town

Open Holdings to see the Eel Marches. Once the party is out of the Belfry, click a place and press Enter to travel.

- [[Eel Weir]] has a market, people to hire and rumours to tell. Bring a Trove there, and Enter makes it safe.
- The players believe that [[Hart’s Barrow]] is empty. [[The Antlered Tomb]] will be mapped and stocked when you first open it.
- [[The Salt Guild]] has a plan that moves with the clock. **What is open**, in the Journal, says what is coming.

## If they wander

Roll on [[What the tide left]] whenever they cross the mud. [[Wyrm Mere]] is empty on purpose: give it a Holding of your own, or have one generated.`,
  },
  {
    title: 'The undelivered bell',
    kind: 'plot',
    text: `Sixty years ago the Crakes lent the abbey the price of a bell, and were granted a toll on [[The Causeway]] until it should be delivered and rung. The barge came on the night of the Flood. The abbot would not sign until he had checked the bill, and was still checking it when the sea came in.

So [[Bosun Marl]] cannot rest, and the toll has never ended.

## To end it they need

1. An abbess. [[Sister Ottilie]] is one, as the Psalter in the [[Refectory]] will tell her.
2. The abbey’s seal, from the [[Abbot’s parlour]].
3. To sign for the bell, in the [[Bell chamber]].
4. Its clapper, which old Crake stole for his [[Toll gate]].

**If they do nothing,** [[Mother Sallow]] has her signature by the 29th, the bell is melted on the 30th, and the toll is for ever.`,
  },
  {
    title: 'The Toll Baron',
    kind: 'person',
    text: `Osmund Crake holds [[The Causeway]], and taxes whatever crosses it, tide included. Small, tidy and never rude. Keeps a **list** of those who owe him; [[Pell]] is on it twice. In a fight he is [[Baron Crake]].

## Wants

- The bell of [[The Drowned Belfry]], to melt before anybody rings it
- [[The Eel-Wives]] broken before the autumn run is over
- His signet back. Until he misses it, it will seal any order

> “I don’t make the rules. My grandfather did.”`,
  },
  {
    title: 'The Eel-Wives',
    kind: 'faction',
    text: `Forty women with punts, who know every channel around [[Eel Weir Abbey]]. They will ferry anyone who has crossed [[The Toll Baron]]. [[Gammer Quill]] speaks for them, usually first.

- **They give** passage, a dry loft, and a way into the [[Sluice]].
- **They ask** that [[Mother Sallow]] be brought home unhurt.
- **They will rise,** all forty, on the night that somebody shows them the charter.`,
  },
  {
    title: 'The Salt Guild',
    kind: 'faction',
    text: `Six merchants of [[Market Sedge]], who are tired of paying the toll and have decided to own it. They hold most of the debts of [[The Toll Baron]].

They would pay 200 thalers to know of anything that could end the toll, and more to see it sunk.`,
  },
  {
    title: 'Gammer Quill',
    kind: 'person',
    text: `Eldest of [[The Eel-Wives]]. Smokes a pipe upside down against the rain, and calls everybody “my lamb”, above all when threatening them.

She was nine on the night of the Flood, and saw old Crake row away from the abbey with something long and bronze. Nobody has ever asked her. She has not been told that [[Young Tansy]] went down the stair.`,
  },
  {
    title: 'Mother Sallow',
    kind: 'person',
    text: `Hedge witch, and one of [[The Eel-Wives]] until she fell 300 thalers behind with the toll. [[The Toll Baron]] will forgive it for the abbot’s signature, so she works in the [[Ossuary]] at every low water, hating it.

Talks to the bones as if to hens. Changes sides for anyone who pays her debt, or has a believable plan to burn the list.`,
  },
  {
    title: 'Bosun Marl',
    kind: 'person',
    text: `Drowned, and in charge of the [[Bell chamber]]. Has never failed to make a delivery and does not mean to let death spoil the record. Water runs out of him when he speaks.

He gives the bell to the first proper signature, **whoever brings it**. He fights only those who touch the silver, or say that it is not their department.`,
  },
  {
    title: 'Wick',
    kind: 'person',
    text: `[[Pell]]’s brother. He pointed out a mistake in his toll, and has been chained in the [[Counting room]] ever since as the only person who can add.

He put her on the list twice, knowing that she would come and complain.`,
  },
];

/** What is planned for each Accomplishment: a note's title or a Holding's name. */
export const PLANS: Record<string, string[]> = {
  'Unhorse the Toll Baron': ['The Toll Baron'],
  'Win back the mill at Eel Weir': ['The Toll House'],
  'Raise a company of twenty spears': ['The Toll House'],
  'Ring the drowned bell': ['The undelivered bell', 'Bosun Marl'],
  'Read the Tide Psalter': ['The Drowned Belfry'],
  'Rob the toll house unseen': ['The Toll House'],
  'Own a ship': ['The Smugglers’ Hulk'],
  'Find her brother': ['Wick'],
  'Be struck off the Baron’s list': ['The Toll Baron'],
  'Free Eel Weir from its tithe': ['The Eel-Wives', 'The undelivered bell'],
};

/** From the first. The last is still to be played. */
export const NIGHTS = [
  {
    title: 'Under the eel-catcher’s floor',
    text: 'Three strangers met in the queue at [[The Causeway]], and were charged as a group. In [[Eel Weir]] they followed wet footprints into a cellar, and came out with a dead man’s savings and a taste for it. [[The Toll Baron]] sent a man for his tenth. %%The man kept it.%%',
    secrets: 'The footprints were one of [[Bosun Marl]]’s crew, out looking for the customer.',
  },
  {
    title: 'The hulk',
    text: '[[The Eel-Wives]] poled the party out to [[The Smugglers’ Hulk]], where a card game became a fight, and Hadwin was carried to the strongbox with his ribs cracked. In it was the Baron’s own signet. [[Hadwin Roe]] gave the ferryman to the ebb from the stern windows, and in the quiet afterwards everybody heard a bell, somewhere under the mud.',
    secrets: 'They never opened the [[Sail locker]], so they do not know about the crucibles.',
  },
  {
    title: 'Down the tide stair',
    text: '[[Young Tansy]] brought the party to [[Eel Weir Abbey]] and would not stay in the punt. They fought singing eels in the [[Flooded cloister]], lost track of the time, and ran for the [[Ringers’ loft]] with the sea at their heels. All day they have lain there, listening to the water go down. Now somebody below is counting bones.',
    secrets: 'They walked right over the Psalter in the [[Refectory]]. Mention the crabs again.',
  },
  {
    title: 'Somebody is counting bones',
    text: '',
    secrets:
      'New here? Read [[Running this adventure]].\n\nOpen on the lantern turning blue, and a voice from the [[Ossuary]]: “Two hundred and five. Where is the other one, my chicks?”',
  },
];
