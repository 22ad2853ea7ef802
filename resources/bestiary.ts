import { GREATER_MONSTERS } from './monsters/greater';
import { LESSER_MONSTERS } from './monsters/lesser';

export const STARTER_BESTIARY = [...LESSER_MONSTERS, ...GREATER_MONSTERS].sort(
  (a, b) => a.level - b.level,
);
