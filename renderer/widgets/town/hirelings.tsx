import { dateOf } from '#shared/calendar';
import { describeTerms } from '#shared/town-words';
import { capitalised, number } from '#shared/words';
import { useCalendar } from '../../data/calendar';
import { act, offerUndo } from '../../data/commands';
import { openSheet } from '../../data/position';
import { useData } from '../../data/queries';
import { PillButton } from '../../ui/badges';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { Section } from '../../ui/view';
import { TermsDialog } from './terms-dialog';

async function dismiss(id: number, name: string) {
  if (await act('hirelings.dismiss', { id })) offerUndo(`Dismissed ${name}`);
}

/** Those in the party's service, with their terms, for the side panel. */
export function Hirelings() {
  const hirelings = useData('hirelings.list', {}).data ?? [];
  const calendar = useCalendar();
  if (hirelings.length === 0) return null;
  return (
    <Section title="Hirelings" className="panel">
      {hirelings.map(({ id, name, owed, employer, dueAt, ...terms }) => (
        <article key={id} aria-label={name}>
          <div className="row">
            <button type="button" className="link clip" onClick={() => openSheet(id)}>
              {name}
            </button>
            <span className="grow" />
            {owed > 0 && (
              <PillButton tone="red" onClick={() => act('hirelings.pay', { id })}>
                Pay {number(owed)} owed
              </PillButton>
            )}
            <Menu
              label={`More for ${name}`}
              items={[
                ['Wage and share…', () => showDialog(<TermsDialog id={id} />)],
                ['Dismiss', () => dismiss(id, name)],
              ]}
            />
          </div>
          <p className="dim small">
            {capitalised(describeTerms(terms))}
            {dueAt !== null && (
              <>
                {' · '}
                <span className="nowrap">due {dateOf(calendar, dueAt)}</span>
              </>
            )}
            {dueAt !== null && employer && ` from ${employer.name}`}
          </p>
        </article>
      ))}
    </Section>
  );
}

/** For the head of a hireling's sheet. */
export function HiredFor({ id }: { id: number }) {
  const terms = useData('hirelings.list', {}).data?.find((one) => one.id === id);
  return terms && terms.wage + terms.share > 0 ? ` · ${describeTerms(terms)}` : null;
}
