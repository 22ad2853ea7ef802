import { nextTime } from '#play/reminders';
import { hasLapsed } from '#play/town/dues';
import { calendarOf } from '#records/calendar';
import { recurringRows } from '#records/dues';
import { dateOf } from '#shared/calendar';
import { describeTerms } from '#shared/town-words';
import { count } from '#shared/words';
import { termsOf } from '../terms';
import { list, literal, section } from './markdown';
import type { Vault } from './page';

export function termsLine({ db, links }: Vault, who: { id: number; hireling: boolean }): string {
  const terms = termsOf(db, who);
  if (!terms) return '';
  const { employer, owed } = terms;
  return [
    `Hired for ${describeTerms(terms)}`,
    employer && `paid by ${links.link({ type: 'character', id: employer.id }, employer.name)}`,
    owed > 0 && `owed ${count(owed, 'thaler')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A character's, or with null the party's. */
export function recurringSection({ db, now }: Vault, characterId: number | null): string {
  const entries = recurringRows.of(db, ['characterId', characterId]).map((entry) => {
    const { reason, thalers, everyDays } = entry;
    const sum = `${count(Math.abs(thalers), 'thaler')} ${thalers < 0 ? 'out' : 'in'}`;
    const next = hasLapsed(db, entry)
      ? 'lapsed'
      : `next on ${dateOf(calendarOf(db), nextTime(entry, now))}`;
    return `${literal(reason)}: ${sum} every ${count(everyDays, 'day')} · ${literal(next)}`;
  });
  return section('Recurring entries', list(entries));
}
