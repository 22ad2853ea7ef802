import type { Conduct } from '#shared/contract/holding-forecast';
import type { Character } from '#shared/domain/character';
import type { BestiaryEntry, Monster, StatBlock } from '#shared/domain/monster';
import type { RandomTable } from '#shared/domain/random-table';
import type { Holding } from '../../holdings/holding';
import type { Setting } from '../../play';
import type { LightLeft } from './darkness';

/** All that a Holding's forecast needs, as plain data. */
export interface HoldingScenario {
  setting: Setting;
  conduct: Conduct;
  party: Character[];
  /** Null where darkness plays no part. */
  light: LightLeft | null;
  holding: Holding;
  /** The unbeaten. */
  residents: { monster: Monster; block: StatBlock }[];
  /** It may be left empty where nobody can be summoned or wander in from a table. */
  bestiary: (BestiaryEntry & { id: number })[];
  /** Those that the lines of its wanderers can reach. */
  tables: RandomTable[];
}
