import { z } from 'zod';
import { GEAR_KINDS } from '../terms';
import { abilities, type Uses } from './ability';
import { prose, required, thalers, whole } from './fields';

export const LONGEST_GEAR_NAME = 300;

export const gearDetails = z.object({
  name: required('The name', LONGEST_GEAR_NAME),
  kind: z.enum(GEAR_KINDS),
  quantity: whole('Quantity', 0, 99_999),
  /** Worn or wielded. */
  inUse: z.boolean(),
  twoHanded: z.boolean(),
  magic: z.boolean(),
  broken: z.boolean(),
  /** The party lights it, whatever else it is. */
  torch: z.boolean(),
  worth: thalers,
  notes: prose,
  /** They work while it is carried, worn or wielded, as its kind requires. */
  abilities,
});

export interface Gear extends z.infer<typeof gearDetails> {
  id: number;
  uses: Uses;
}
