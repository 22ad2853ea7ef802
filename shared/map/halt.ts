import { z } from 'zod';
import { id } from '../domain/fields';
import { point } from './model';

/** Where the party is making for. A `way` is stairs or a door to another Holding. */
export const goal = z.discriminatedUnion('type', [
  z.object({ type: z.literal('spot'), to: point }),
  z.object({ type: z.literal('room'), roomId: id }),
  z.object({ type: z.literal('way'), featureId: id }),
  z.object({ type: z.literal('out') }),
]);
export type Goal = z.infer<typeof goal>;

export const halt = z.object({
  /** It holds only while the party stands here. */
  at: point,
  /** The door and the traps that are in front of the party. */
  ids: z.array(id),
  /** Hidden traps that the GM has let it pass on this walk. */
  waived: z.array(id),
  /** Null if it got where it was going. */
  goal: goal.nullable(),
});
export type Halt = z.infer<typeof halt>;
