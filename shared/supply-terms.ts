// What gear is used up as, and how it weighs. They are stored as they stand.
import { count } from './words';

export const LIGHTS = ['torch', 'lantern'] as const;
export type LightKind = (typeof LIGHTS)[number];

export const AMMUNITION = ['arrow', 'bolt', 'powder'] as const;
export type Ammunition = (typeof AMMUNITION)[number];

export const SUPPLIES = [...LIGHTS, 'oil', 'ration', ...AMMUNITION] as const;
export type Supply = (typeof SUPPLIES)[number];

export const SUPPLY_NAMES: Record<Supply, string> = {
  torch: 'Torches',
  lantern: 'A lantern',
  oil: 'Lantern oil',
  ration: 'Rations',
  arrow: 'Arrows',
  bolt: 'Bolts',
  powder: 'Powder and shot',
};

export const countShots = (amount: number, kind: Ammunition): string =>
  count(amount, kind === 'powder' ? 'shot' : kind);

export const BULKS = ['thing', 'bundle', 'small', 'goods', 'mule'] as const;
export type Bulk = (typeof BULKS)[number];

export const BULK_NAMES: Record<Bulk, string> = {
  thing: 'One thing each',
  bundle: 'Several to a thing',
  small: 'Nothing',
  goods: 'Goods, by their worth',
  mule: 'Nothing, and carries a mule’s load',
};

/** The conditions that the party's circumstances give and end. */
export const HARDSHIPS = ['blinded by the dark', 'overloaded'] as const;
export type Hardship = (typeof HARDSHIPS)[number];
export const [DARKNESS, OVERLOAD] = HARDSHIPS;
