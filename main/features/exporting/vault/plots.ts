import { factionPlanRows } from '#records/faction-plans';
import { placeRows } from '#records/holdings';
import { notesAt } from '#records/journal';
import { type RumourRow, rumourRows, subjectOf } from '#records/rumours';
import { lookUp } from '#records/subjects';
import { count } from '#shared/words';
import { nested } from './abilities';
import { list, literal, secret, section } from './markdown';
import type { Vault } from './page';

export function placeLink({ db, links }: Vault, id: number | null): string {
  const place = placeRows.find(db, id);
  return place ? links.link({ type: 'place', id: place.id }, place.name) : '';
}

export function peopleSection({ db, links }: Vault, placeId: number): string {
  const people = notesAt(db, placeId).map(({ id, title }) =>
    links.link({ type: 'note', id }, title),
  );
  return section('People', list(people));
}

export function plansSection({ db }: Vault, noteId: number): string {
  const plans = factionPlanRows
    .of(db, ['noteId', noteId])
    .map(({ goal, steps, taken, everyDays }): [string, string[]] => [
      `${literal(goal)}: ${taken} of ${steps.length} steps${everyDays ? `, one every ${count(everyDays, 'day')}` : ''}`,
      steps.flatMap((text, at) => (text ? `Step ${at + 1}: ${literal(text)}` : [])),
    ]);
  return secret(section('Plans', nested(plans)));
}

function rumourLine(vault: Vault, rumour: RumourRow): string {
  const subject = subjectOf(rumour);
  const about = subject && lookUp(vault.db, subject);
  const where = placeLink(vault, rumour.placeId);
  return [
    `“${literal(rumour.text)}”`,
    rumour.isTrue ? 'true' : 'false',
    about && `about ${vault.links.link(about.subject, about.name)}`,
    where && `told in ${where}`,
    rumour.heardAt === null ? 'not yet heard' : 'heard',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Those told at a place, or with null those told anywhere. */
export function rumoursSection(vault: Vault, placeId: number | null): string {
  const told = rumourRows.of(vault.db, ['placeId', placeId]);
  return secret(section('Rumours', list(told.map((rumour) => rumourLine(vault, rumour)))));
}
