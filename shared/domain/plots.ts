/** What a rumour can point at. A person or a faction is a note. */
export const RUMOUR_SUBJECTS = ['place', 'holding', 'note'] as const;

export const PLAN_LENGTHS = [4, 6, 8] as const;

export interface FactionPlan {
  goal: string;
  /** Each step's reminder, which may be empty. */
  steps: string[];
  taken: number;
  /** Null advances only by hand. */
  everyDays: number | null;
  /** When the clock takes its next step, if it will. */
  nextAt: number | null;
}
