import { z } from 'zod';
import type { Accomplishment, Level } from '../domain/character';
import { id, level, name, required, thalers } from '../domain/fields';
import { STATS, WAYS, type Way } from '../terms';
import { command, nothing, query, returns } from './define';

export interface Track {
  id: number;
  name: string;
  title: string;
  /** Benched, or a hireling. */
  note: string | null;
  tier: number;
  level: number;
  earned: number;
  /** The levels after which only an Accomplishment gives the next. */
  tierTops: number[];
  /** The Accomplishment that would open the next Tier now. */
  tierOpenerId: number | null;
  needs: string;
  usualWay: Way;
  endgameOpen: boolean;
  lettersOwed: number;
  spellsOwed: number;
  accomplishments: Accomplishment[];
  levels: Level[];
}

export interface PlunderRecord {
  id: number;
  name: string;
  level: number;
  value: number;
  minute: number;
  summary: string;
  uncredited: { id: number; name: string }[];
}

export interface LevelPreview {
  level: [number, number];
  tier: [number, number];
  fc: [number, number];
  saves: [number, number];
  maxHits: number;
  /** The least that the new maximum can be. */
  guaranteedHits: number;
  hitDice: string;
  chances: { total: number; chance: number }[];
  grants: string[];
}

export interface PlunderChoices {
  troves: {
    id: number;
    name: string;
    level: number;
    value: number;
    special: string;
    state: string;
  }[];
  characters: { id: number; name: string; title: string; usual: boolean }[];
}

export interface PlunderPreview {
  verdicts: { characterId: number; rises: boolean; text: string }[];
  payout: string;
  /** A sentence for each thing that is due to a hireling. */
  hirelings: string[];
}

const one = z.object({ characterId: id });
const part = one.extend({ id });
const text = required('The Accomplishment', 300);

const haul = z.object({
  troveIds: z.array(id),
  /** Plunder from a printed module, or from before the campaign came here. */
  paper: z.object({ name, level, value: thalers }).nullable(),
  characterIds: z.array(id),
  /** Share the coin among the expedition rather than keep it in the party's purse. */
  split: z.boolean(),
  /** Pay them their shares, and any wages that they are owed. */
  hirelings: z.boolean().default(true),
});

export const advancementQueries = {
  'advancement.tracks': query(() => nothing, returns<Track[]>()),
  'level.preview': query(() => one.extend({ way: z.enum(WAYS) }), returns<LevelPreview | null>()),
  'plunder.history': query(() => nothing, returns<PlunderRecord[]>()),
  'plunder.choices': query(() => nothing, returns<PlunderChoices>()),
  'plunder.preview': query(() => haul, returns<PlunderPreview>()),
};

export const advancementCommands = {
  'accomplishment.add': command('new Accomplishment', () =>
    one.extend({ text, endgame: z.boolean().default(false) }),
  ),
  'accomplishment.suggest': command('new Accomplishment', () => one),
  'accomplishment.rename': command('rewording', () => part.extend({ text })),
  'accomplishment.setFulfilled': command('Accomplishment', () =>
    part.extend({ fulfilled: z.boolean() }),
  ),
  'accomplishment.spend': command('spending an Accomplishment', () =>
    part.extend({
      spending: z.discriminatedUnion('on', [
        z.object({ on: z.literal('level') }),
        z.object({ on: z.literal('stat'), stat: z.enum(STATS) }),
        z.object({ on: z.literal('reward'), text: required('The reward', 300) }),
      ]),
    }),
  ),
  'accomplishment.remove': command('removing an Accomplishment', () => part),
  'level.take': command('level-up', () => one.extend({ way: z.enum(WAYS) })),
  'level.grant': command('granted level', () => one),
  'plunder.bring': command('plunder', () => haul),
  'plunder.credit': command('credit for plunder', () => one.extend({ troveId: id })),
};
