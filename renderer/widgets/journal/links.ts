import { useMemo } from 'react';
import { addressOf, type Link, linksIn } from '#shared/markup';
import type { Named } from '#shared/subject';
import { act } from '../../data/commands';
import { openJournal, openSubject } from '../../data/position';
import { useData } from '../../data/queries';

export type Targets = Record<string, Named | null>;

const NONE: Targets = {};

/** What the links in a text point at today. */
export function useTargets(text: string): Targets {
  const links = useMemo(() => {
    const distinct = new Map(linksIn(text).map((link) => [addressOf(link), link]));
    return [...distinct.values()].map(({ name, subject }) => ({ name, subject }));
  }, [text]);
  return useData('links.resolve', links.length > 0 ? { links } : null).data ?? NONE;
}

export interface ShownLink {
  address: string;
  words: string;
  title: string;
  state: 'live' | 'gone' | 'unwritten';
  follow(): void;
}

async function writeNote(title: string): Promise<void> {
  const done = await act('note.create', { title });
  if (done) openJournal('note', done.value);
}

export function showLink(link: Link, targets: Targets): ShownLink {
  const address = addressOf(link);
  const target = targets[address];
  const subject = target?.subject ?? link.subject;
  const name = target?.name ?? link.name;
  const state = subject === null ? 'unwritten' : target === null ? 'gone' : 'live';
  const titles = {
    live:
      subject?.type === 'handout'
        ? `Show ${name} to the players`
        : [name, target?.detail].filter(Boolean).join(' · '),
    gone: `${name} has been deleted`,
    unwritten: `Write a note on ${name}`,
  };
  return {
    address,
    words: link.alias ?? name,
    title: titles[state],
    state,
    follow: () => void (subject ? openSubject(subject) : writeNote(name)),
  };
}
