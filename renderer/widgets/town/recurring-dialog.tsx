import { readDays } from '#shared/calendar';
import type { RecurringView } from '#shared/contract/town';
import { send } from '../../data/commands';
import { go } from '../../data/position';
import { Segments, Select } from '../../ui/choices';
import { Field, FormDialog, numeric, useDraft } from '../../ui/form';
import { usePayers } from './payers';

const DIRECTIONS = [
  [false, 'Paid out'],
  [true, 'Comes in'],
] as const;

export default function RecurringDialog({ entry }: { entry?: RecurringView }) {
  const { draft, bind } = useDraft({
    reason: entry?.reason ?? '',
    thalers: entry ? String(Math.abs(entry.thalers)) : '',
    income: (entry?.thalers ?? 0) > 0,
    characterId: entry?.characterId ?? null,
    everyDays: String(entry?.everyDays ?? 30),
    inDays: String(entry?.due?.inDays ?? ''),
  });
  const payers = usePayers(entry?.characterId ?? null);
  return (
    <FormDialog
      title={entry ? 'Recurring entry' : 'New recurring entry'}
      action="Save"
      submit={() =>
        send('recurring.save', {
          ...draft,
          id: entry?.id ?? null,
          thalers: numeric(draft.thalers),
          everyDays: readDays(draft.everyDays),
          inDays: draft.inDays.trim() ? readDays(draft.inDays) : null,
        })
      }
      onDone={() => go({ view: 'treasury' })}
    >
      <div className="row top">
        <Field
          className="grow"
          label="What for"
          placeholder="Rent of the boathouse"
          {...bind('reason')}
          autoFocus
        />
        <Field className="short" label="Thalers" {...bind('thalers')} />
      </div>
      <div className="columns">
        <Segments<boolean> label="Which way" options={DIRECTIONS} {...bind('income')} />
        <Select<number | null> label="Whose" options={payers} {...bind('characterId')} />
      </div>
      <div className="columns">
        <Field label="Days between" {...bind('everyDays')} />
        <Field label="Days until the next" placeholder="As many; 0 is now" {...bind('inDays')} />
      </div>
    </FormDialog>
  );
}
