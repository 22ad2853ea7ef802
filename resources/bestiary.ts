import { TIER_1 } from './monsters/tier-1';
import { TIER_2 } from './monsters/tier-2';
import { TIER_3 } from './monsters/tier-3';
import { TIER_4 } from './monsters/tier-4';

export const STARTER_BESTIARY = [...TIER_1, ...TIER_2, ...TIER_3, ...TIER_4];
