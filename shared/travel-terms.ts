/** What the party travels on: a road, or a terrain. A river under a boat is water. */
export const GOINGS = [
  'road',
  'plain',
  'farmland',
  'hills',
  'forest',
  'desert',
  'deep forest',
  'marsh',
  'mountains',
  'water',
] as const;
export type Going = (typeof GOINGS)[number];

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** Each finishes the words "The party is …". */
export const WHERE_ON: Record<Going, string> = {
  road: 'on the road',
  plain: 'on the plain',
  farmland: 'in farmland',
  hills: 'in the hills',
  forest: 'in the forest',
  desert: 'in the desert',
  'deep forest': 'in deep forest',
  marsh: 'in the marsh',
  mountains: 'in the mountains',
  water: 'on the water',
};

/** Why travel stopped short of the day's or the journey's end. */
export type TravelHalt =
  'arrived' | 'encounter' | 'found' | 'bearings' | 'reminder' | 'food' | 'hurt';
