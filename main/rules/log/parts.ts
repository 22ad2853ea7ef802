// What events are made of. These are stored shapes, so none comes from a form.

import { z } from 'zod';
import { roll } from '#shared/domain/dice';
import { subject } from '#shared/subject';

export const [int, text, flag] = [z.int(), z.string(), z.boolean()];

/** Somebody or something, under the name that it had at the time. A creature will do as it is. */
export const named = z.object({ subject, name: text });

export { roll };

export const modifiers = z.array(z.object({ label: text, value: int }));

export const check = z.object({ roll, modifiers });
