// Ways to roll a character's stats: the game's own, and three from Tunnels & Trolls.

export const STAT_METHODS = ['3d6', 'taro', 'drop-lowest', 'keep-of-4', 'keep-of-5'] as const;
export type StatMethod = (typeof STAT_METHODS)[number];

export const STAT_METHOD_NAMES: Record<StatMethod, string> = {
  '3d6': '3d6',
  taro: '3d6, triples roll over',
  'drop-lowest': '4d6, drop the lowest',
  'keep-of-4': '4d6, keep three, triples roll over',
  'keep-of-5': '5d6, keep three, triples roll over',
};
