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

export const currentSelection = (): Selection => onScreen?.current ?? { chosen: [] };
