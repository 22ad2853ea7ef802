import { nightNumbers, nightView } from '#play/nights/night-view';
import { fightRows } from '#records/fights';
import { noteRows } from '#records/journal';
import { listOf } from '#shared/words';
import { list, literal, secret, section } from './markdown';
import type { Page, Vault } from './page';
import { placeLink, plansSection } from './plots';

const FOLDERS = { person: ['People'], faction: ['Factions'], plot: ['Plots'], other: [] };

export const notePages = (vault: Vault): Page[] =>
  noteRows.all(vault.db).map(({ id, kind, title, text, placeId, attitude }) => ({
    subject: { type: 'note', id },
    folder: ['Notes', ...FOLDERS[kind]],
    title,
    write: () => ({
      properties: { tags: [kind === 'other' ? 'note' : kind], attitude },
      body: [
        vault.links.prose(text),
        section('Place', placeLink(vault, placeId)),
        plansSection(vault, id),
      ],
    }),
  }));

function writeNight(vault: Vault, id: number): ReturnType<Page['write']> {
  const { links } = vault;
  const { title, date, when, text, secrets, state, attendees, events } = nightView(vault, id);
  const present = attendees
    .filter((attendee) => attendee.present)
    .map(({ id, name }) => links.link({ type: 'character', id }, name));
  const happenings = events.map(({ text, working }) =>
    [text, ...working].map((row) => links.spans(row)).join(' · '),
  );
  return {
    properties: { tags: ['game-night'], night: id, date },
    body: [
      title && `**${literal(title)}**`,
      literal(when),
      state !== 'coming' && present.length > 0 && `Present: ${listOf(present)}`,
      links.prose(text),
      section('What happened', list(happenings)),
      secret(section('Behind the screen', links.prose(secrets))),
    ],
  };
}

export function nightPages(vault: Vault): Page[] {
  const fights = Map.groupBy(fightRows.all(vault.db), ({ night }) => night);
  return [...new Set([...nightNumbers(vault.db), vault.night])].map((id) => ({
    subject: { type: 'night', id },
    folder: ['Game nights'],
    title: `Game night ${id}`,
    holds: fights.get(id)?.map((fight) => ({ subject: { type: 'fight', id: fight.id } })),
    write: () => writeNight(vault, id),
  }));
}
