// What is done to any characters and monsters, in a fight or out of one.
import { z } from 'zod';
import { type Condition, effects } from '../domain/ability';
import { id, line } from '../domain/fields';
import { type Subject, subject } from '../subject';
import { command, nothing, query, returns } from './define';

export interface CreatureAtHand {
  subject: Subject;
  /** Its id in the fight, if it is in one. */
  combatantId: number | null;
  name: string;
  side: string;
  /** `name` is the plural of its `kind`. One with a `label` goes by that as well. */
  group: { id: number; name: string; kind: string; number: number | null; label: string } | null;
  /** Neither dead nor gone. */
  inReach: boolean;
  conditions: Condition[];
}

export interface TargetOdds {
  subject: Subject;
  name: string;
  hits: number;
  maxHits: number;
  save: { name: string; needs: number; chance: number } | null;
  /** Those of its lines that would change what it suffers. */
  defences: string[];
  drop: number | null;
}

const power = z.union([z.object({ spellId: id }), z.object({ key: z.string() })]);

/** A spell, or an ability that is used as an action. */
export interface PowerView {
  user: Subject;
  userName: string;
  power: z.infer<typeof power>;
  name: string;
  summary: string;
  refusal: string | null;
  /** Whom it is taken to be for. Null if it needs nobody. */
  targets: Subject[] | null;
  identifies: boolean;
  inAFight: boolean;
}

const some = z.array(subject).min(1, 'Choose somebody first.');

/** A fight, or else the party with a room's residents: by default, those of the room that it is in. */
const scene = z.object({
  fightId: id.nullable().default(null),
  roomId: id.nullable().default(null),
  /** They are at hand wherever they are. */
  chosen: z.array(subject).default([]),
});

const using = z.object({ user: subject, power });

export const effectQueries = {
  'creatures.atHand': query(() => scene, returns<CreatureAtHand[]>()),
  'creatures.odds': query(
    () => z.object({ subjects: z.array(subject), of: z.union([z.object({ effects }), using]) }),
    returns<TargetOdds[]>(),
  ),
  'power.list': query(() => scene, returns<PowerView[]>()),
  'power.items': query(
    () => nothing,
    returns<{ id: number; name: string; holder: string; hidden: number }[]>(),
  ),
};

export const effectCommands = {
  /** The GM's own effect. */
  'creatures.affect': command('effect', () =>
    z.object({ subjects: some, effects, name: line('The name', 80).default('') }),
  ),
  'conditions.lift': command('lifting a condition', () =>
    z.object({ subjects: some, name: z.string() }),
  ),
  /** In a fight it becomes its user's action, unless it is to happen `now`. */
  'power.use': command(
    'spell',
    () =>
      using.extend({
        targets: z.array(subject).default([]),
        /** The item to identify. */
        gearId: id.nullable().default(null),
        now: z.boolean().default(false),
      }),
    returns<{ declaredIn: number | null; notice: string | null }>(),
  ),
};
