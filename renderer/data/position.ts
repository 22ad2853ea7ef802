import { create } from 'zustand';
import { FIRST_POSITION } from '#shared/blanks';
import type { Position } from '#shared/contract/campaign';
import { invoke } from './bridge';

export const usePosition = create<Position>(() => FIRST_POSITION);

/** Moves the window, and notes the place in the campaign so that it reopens there. */
export function go(to: Partial<Position>): void {
  usePosition.setState(to);
  void invoke({ name: 'campaign.setPosition', input: usePosition.getState() });
}

export const openSheet = (sheetId: number): void => go({ view: 'party', sheetId });
export const openFight = (fightId: number | null): void => go({ view: 'combat', fightId });
export const openTrack = (trackId: number): void => go({ view: 'advancement', trackId });
export const openHolding = (holdingId: number | null, roomId: number | null = null): void =>
  go({ view: 'holdings', holdingId, roomId });
