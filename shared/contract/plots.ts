import { z } from 'zod';
import { id, line, required, whole } from '../domain/fields';
import { type FactionPlan, PLAN_LENGTHS, RUMOUR_SUBJECTS } from '../domain/plots';
import type { Named } from '../subject';
import { command, nothing, query, returns } from './define';
import type { Note } from './journal';

export const rumourSubject = z.object({ type: z.enum(RUMOUR_SUBJECTS), id });
export type RumourSubject = z.infer<typeof rumourSubject>;

export interface RumourView {
  id: number;
  text: string;
  isTrue: boolean;
  heardAt: number | null;
  /** Where it is told, or was heard. Null is anywhere. */
  placeId: number | null;
  placeName: string | null;
  about: (Named & { subject: RumourSubject }) | null;
  /** The place of what it is about. */
  leadsTo: number | null;
  /** The party has been there since hearing it. */
  followed: boolean;
}

export interface FactionPlanView extends FactionPlan {
  id: number;
  noteId: number;
  who: string;
  complete: boolean;
  nearlyDue: boolean;
  /** Null unless the clock will take a step. */
  daysToNext: number | null;
  /** The next of its reminders. Its days are null in a plan that moves by hand. */
  coming: { step: number; text: string; days: number | null } | null;
}

const one = z.object({ id });
/** Null makes a new one. */
const orNew = z.object({ id: id.nullable().default(null) });

export const plotQueries = {
  /** As they were written, so that none moves when it is ticked. */
  'rumour.list': query(() => nothing, returns<RumourView[]>()),
  /** Those that have been heard and lead to the place. */
  'rumour.heardOf': query(() => z.object({ placeId: id }), returns<RumourView[]>()),
  'rumour.subjects': query(() => nothing, returns<Named[]>()),
  /** Those nearly due, then by their next step, and the complete ones last. */
  'factionPlan.list': query(() => nothing, returns<FactionPlanView[]>()),
  /** The first few of those that the clock will move. */
  'factionPlan.pressing': query(() => nothing, returns<FactionPlanView[]>()),
  /** Where somebody could live, in alphabetical order. */
  'people.places': query(() => nothing, returns<{ id: number; name: string }[]>()),
  /** `about` is how their note begins, without its secrets. */
  'people.at': query(
    () => z.object({ placeId: id }),
    returns<(Omit<Note, 'text'> & { about: string })[]>(),
  ),
};

export const plotCommands = {
  'rumour.save': command(
    'rumour',
    () =>
      orNew.extend({
        text: required('The rumour', 500),
        isTrue: z.boolean().default(true),
        placeId: id.nullable().default(null),
        about: rumourSubject.nullable().default(null),
      }),
    returns<number>(),
  ),
  'rumour.setHeard': command('hearing a rumour', () => one.extend({ heard: z.boolean() })),
  /** Rolls among those that can be heard there, and returns the one that was. */
  'rumour.roll': command('hearing a rumour', () => z.object({ placeId: id }), returns<number>()),
  'rumour.remove': command('deleting a rumour', () => one),

  'factionPlan.save': command(
    'plan',
    () =>
      orNew.extend({
        noteId: id,
        goal: required('The goal', 200),
        steps: z
          .array(line('A step’s reminder', 200))
          .refine(
            ({ length }) => PLAN_LENGTHS.some((steps) => steps === length),
            'A plan has 4, 6 or 8 steps.',
          ),
        everyDays: whole('The days between steps', 1, 3650).nullable().default(null),
      }),
    returns<number>(),
  ),
  'factionPlan.setTaken': command('step of a plan', () =>
    one.extend({ taken: whole('The step', 0, 8) }),
  ),
  'factionPlan.remove': command('deleting a plan', () => one),
};
