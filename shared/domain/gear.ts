import { z } from 'zod';
import { BULKS, SUPPLIES } from '../supply-terms';
import { GEAR_KINDS } from '../terms';
import { abilities, type Uses } from './ability';
import { prose, required, thalers, whole } from './fields';

export const LONGEST_GEAR_NAME = 300;
export const LARGEST_STACK = 99_999;

export const gearDetails = z.object({
  name: required('The name', LONGEST_GEAR_NAME),
  kind: z.enum(GEAR_KINDS),
  quantity: whole('Quantity', 0, LARGEST_STACK),
  /** Worn or wielded. */
  inUse: z.boolean(),
  twoHanded: z.boolean(),
  magic: z.boolean(),
  broken: z.boolean(),
  /** What it is used up as, whatever else it is. */
  supply: z.enum(SUPPLIES).nullable(),
  bulk: z.enum(BULKS),
  worth: thalers,
  notes: prose,
  /** They work while it is carried, worn or wielded, as its kind requires. */
  abilities,
});

export interface Gear extends z.infer<typeof gearDetails> {
  id: number;
  uses: Uses;
}
