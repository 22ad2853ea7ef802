import { useLayoutEffect } from 'react';
import type { Subject } from '#shared/subject';
import { useLatest } from '../../hooks/use-steady';

/** Whom the GM has picked, and the fight or the room in which others may be found. */
export interface Selection {
  fightId?: number;
  roomId?: number;
  chosen: Subject[];
}

let onScreen: { current: Selection | null } | null = null;

/** Tells the keys that work in every view what this one has selected. Null leaves that to another part of it. */
export function useSelection(selection: Selection | null): void {
  const latest = useLatest(selection);
  const speaks = selection !== null;
  useLayoutEffect(() => {
    if (!speaks) return undefined;
    onScreen = latest;
    return () => {
      if (onScreen === latest) onScreen = null;
    };
  }, [latest, speaks]);
}

let alone: Subject | null = null;

/** A character who is on their own is meant whenever nobody else is selected. */
export function useLoneCharacter(id: number | undefined): void {
  useLayoutEffect(() => {
    alone = id === undefined ? null : { type: 'character', id };
    return () => {
      alone = null;
    };
  }, [id]);
}

export function currentSelection(): Selection {
  const selection = onScreen?.current ?? { chosen: [] };
  return alone && selection.chosen.length === 0 ? { ...selection, chosen: [alone] } : selection;
}
