import type { HirelingView } from '#shared/contract/town';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Select } from '../../ui/choices';
import { Field, FormDialog, numericOrNull, useDraft } from '../../ui/form';
import { usePayers } from './payers';

function Terms({ id, name, wage, share, owed, employer }: HirelingView) {
  const { draft, bind } = useDraft({
    wage: String(wage || ''),
    share: String(share || ''),
    owed: String(owed || ''),
    employerId: employer?.id ?? null,
  });
  const payers = usePayers(employer?.id ?? null);
  return (
    <FormDialog
      title={`Terms of ${name}`}
      action="Agree"
      submit={() =>
        send('hirelings.setTerms', {
          id,
          wage: numericOrNull(draft.wage) ?? 0,
          share: numericOrNull(draft.share) ?? 0,
          owed: numericOrNull(draft.owed) ?? 0,
          employerId: draft.employerId,
        })
      }
    >
      <div className="columns">
        <Field label="Thalers a week" placeholder="None" {...bind('wage')} autoFocus />
        <Field label="Share of plunder (%)" placeholder="None" {...bind('share')} />
      </div>
      <div className="columns">
        <Select<number | null> label="Wage paid by" options={payers} {...bind('employerId')} />
        <Field label="Wages owed" placeholder="None" {...bind('owed')} />
      </div>
      <p className="dim small">A share of 100% is as much of a Trove’s coin as a character gets.</p>
    </FormDialog>
  );
}

export function TermsDialog({ id }: { id: number }) {
  const hireling = useData('hirelings.list', {}).data?.find((one) => one.id === id);
  return hireling && <Terms {...hireling} />;
}
