import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { FIRST_POSITION } from '#shared/blanks';
import type { Position } from '#shared/contract/campaign';
import type { LibrarySection } from '#shared/library-sections';
import type { Subject } from '#shared/subject';
import { invoke } from './bridge';
import { act } from './commands';
import { showHandout } from './screen';

export const usePosition = create<Position>(() => FIRST_POSITION);

/** Moves the window, and notes the place in the campaign so that it reopens there. */
export function go(to: Partial<Position>): void {
  const before = usePosition.getState();
  usePosition.setState(to);
  const input = usePosition.getState();
  if (!shallow(before, input)) void invoke({ name: 'campaign.setPosition', input });
}

export const openSheet = (sheetId: number): void => go({ view: 'party', sheetId });
export const openFight = (fightId: number | null): void => go({ view: 'combat', fightId });
export const openTrack = (trackId: number): void => go({ view: 'advancement', trackId });
export const openHolding = (holdingId: number | null, roomId: number | null = null): void =>
  go({ view: 'holdings', holdingId, roomId, placePageId: null });
/** Null goes back to the region. */
export const openPlace = (placePageId: number | null): void =>
  go({ view: 'holdings', placePageId, holdingId: null, roomId: null });
export const openRegion = (at: Partial<Pick<Position, 'regionMode' | 'hex'>>): void =>
  go({ view: 'holdings', holdingId: null, placePageId: null, placeId: null, hex: null, ...at });
export const openRoad = (): void => openRegion({ regionMode: 'travel' });

export type JournalPlace = NonNullable<Position['journal']>;

export const openJournal = (page: JournalPlace['page'], id: number | null): void =>
  go({ view: 'journal', journal: { page, id } });
export const openLogLine = (night: number, lineId: number): void =>
  go({ view: 'journal', journal: { page: 'log', id: night, lineId } });

/** Goes to wherever the subject is shown, or says that it is gone. A handout goes to the players. */
export async function openSubject(subject: Subject): Promise<void> {
  if (subject.type === 'handout') return showHandout(subject.id);
  const found = await act('links.locate', subject);
  if (found) go(found.value);
}

export const openEntry = (section: LibrarySection, id: number | null): void =>
  go({ view: 'library', library: { section, id } });
