import { even } from '../table-shapes';
import { stocked } from './stock';

export const EQUIPMENT = stocked(
  (texts) => even('Equipment for sale', texts),
  [
    ['6 torches: pine and pitch', 1, ''],
    ['Lantern: horn panes, and a handle that gets hot', 5, ''],
    ['2 flasks of oil: mostly fish', 1, ''],
    ['7 rations: biscuit, cheese and something dried', 2, ''],
    ['20 arrows: goose-fletched', 2, ''],
    ['12 bolts: square in the head', 2, ''],
    ['10 charges of powder: each with its ball, in a twist of paper', 5, ''],
    ['Mule: has opinions about stairs', 30, ''],
    ['Silver dagger: for werewolves, or failing that for fish', 30, 'deals silver'],
    ['Silver sword: needs more polishing than sharpening', 120, 'deals silver'],
    ['Cold iron mace: never saw a forge, and looks it', 40, 'deals cold iron'],
    [
      'Flaming oil: a clay flask with a rag in its neck',
      3,
      'as an action, 1 charge: Alertness or 1d6 fire and burning for 2 rounds',
    ],
    [
      'Holy water: blessed in bulk, and best poured along a blade',
      25,
      'as an action, 1 charge: anointed (deals holy water; +2 damage dice against undead) for 10 minutes',
    ],
    [
      'Antidote: tastes worse than the poison',
      20,
      'as an action, 1 charge: ends poisoned and dosed (+2 to Toughness against poison, poisoned) for 1 hour',
    ],
    ['Fever bark: to be chewed, with a brave face', 15, 'as an action, 1 charge: ends diseased'],
    [
      'Smelling salts: an aunt’s',
      10,
      'as an action, 3 charges: ends asleep and ends stunned to an ally',
    ],
    [
      'Weighted net: smells of herring',
      8,
      'as an action, once a fight: Alertness or held until saved',
    ],
    [
      'Smoke pot: damp straw, saltpetre and something from the stables',
      5,
      'as an action, 1 charge: shrouded (−2 to be hit from missiles) for 3 rounds to all allies',
    ],
  ],
);
