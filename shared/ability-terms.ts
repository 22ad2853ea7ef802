// The fixed words of an ability. They are stored as they stand, so changing one takes a migration.

export const MOMENTS = [
  'on hit',
  'on a natural 6',
  'if both attacks hit',
  'when hit',
  'when it drops',
  'at the start of a fight',
  'each round',
  'each hour',
  'each day',
  'as an action',
  'when sprung',
] as const;
export type Moment = (typeof MOMENTS)[number];

export const QUALITIES = [
  'strikes first',
  'fearless',
  'never surprised',
  'flies',
  'sees in the dark',
  'gives light',
  'half speed',
  'cannot act',
  'cannot move',
  'cannot charge',
  'cannot use weapons',
  'no shield or two-handed weapon',
  'ends when harmed',
] as const;
export type Quality = (typeof QUALITIES)[number];

/** Each is followed by traits or kinds of harm, in the GM's own words. */
export const LISTS = [
  'is',
  'deals',
  'immune to',
  'only harmed by',
  'double from',
  'half from',
  'healed by',
] as const;

export const BONUSES = [
  'FC',
  'damage dice',
  'damage',
  'to be hit',
  'to attack',
  'to saves',
  'to all rolls',
] as const;
export type BonusKind = (typeof BONUSES)[number] | 'to tasks';

export const CIRCUMSTANCES = ['against', 'from', 'with', 'while charging'] as const;

export const CROWDS = ['oneself', 'all engaged', 'all enemies', 'all allies', 'the party'] as const;

export const TIME_UNITS = ['round', 'minute', 'hour', 'day', 'week'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const OPEN_ENDS = ['for good', 'for the fight', 'until saved', 'until dawn'] as const;

export const MOST_ABILITIES = 200;
