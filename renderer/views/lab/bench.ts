// What is set up in the lab, kept while the GM looks at other views.
import { create } from 'zustand';
import type { Duel, Ground, Reckoning, Sweep } from '#shared/contract/lab';
import type { HouseRules } from '#shared/domain/house-rules';

interface Bench {
  expressions: { key: number; text: string }[];
  reckoning: Reckoning;
  system: string | null;
  /** By system. */
  duels: Record<string, Partial<Duel> & { sweep?: Sweep | null }>;
  ground: Ground | null;
  trials: [Partial<HouseRules>, Partial<HouseRules>];
}

export const useBench = create<Bench>(() => ({
  expressions: ['3d6', '4d6kh3', ''].map((text, key) => ({ key, text })),
  reckoning: 'exactly',
  system: null,
  duels: {},
  ground: null,
  trials: [{}, {}],
}));
