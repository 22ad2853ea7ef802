/** From the worst to the best. */
export const ATTITUDES = ['attacks', 'hostile', 'wary', 'civil', 'friendly'] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const MEETING_SIDES = ['party', 'residents'] as const;
export type MeetingSide = (typeof MEETING_SIDES)[number];

/** What those who flee can throw to their pursuers. */
export const BAITS = ['food', 'treasure'] as const;
export type Bait = (typeof BAITS)[number];
