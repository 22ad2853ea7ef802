import { dayOf } from '#shared/clock';
import type { Input } from '#shared/contract/index';
import type { CharacterCard, LedgerEntry } from '#shared/contract/party';
import { number } from '#shared/words';
import { send } from '../../data/commands';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { Field, Form, numeric, useDraft } from '../../ui/form';
import { Section } from '../../ui/view';

type Destination = Input<'thalers.record'>['to'];

interface Props {
  /** Null is the party's purse. */
  characterId: number | null;
  thalers: number;
  ledger: LedgerEntry[];
  party: CharacterCard[];
}

export function ThalersSection({ characterId, thalers, ledger, party }: Props) {
  const { draft, bind, patch } = useDraft<{ thalers: string; reason: string; to: Destination }>({
    thalers: '',
    reason: '',
    to: 'spent',
  });
  const destinations: (readonly [Destination, string])[] = [
    ['spent', 'Spend'],
    ['earned', 'Gain'],
    ...(characterId === null ? [] : [['party', 'Give to the party'] as const]),
    ...party
      .filter((c) => c.id !== characterId && c.status === 'active')
      .map((c) => [c.id, `Give to ${c.name}`] as const),
  ];
  return (
    <Section
      title={characterId === null ? 'Party’s purse' : 'Thalers'}
      tools={
        <span className="hits">
          <b>{number(thalers)}</b> <span className="dim">thalers</span>
        </span>
      }
    >
      <Form
        submit={(options) =>
          send(
            'thalers.record',
            { ...draft, characterId, thalers: numeric(draft.thalers) },
            options,
          )
        }
        onDone={() => patch({ thalers: '', reason: '' })}
      >
        <div className="row top">
          <Select
            bare
            className="grow"
            label="What happens"
            options={destinations}
            {...bind('to')}
          />
          <Field bare className="grow" label="Amount" placeholder="How many" {...bind('thalers')} />
        </div>
        {draft.thalers && (
          <div className="row top">
            <Field
              bare
              className="grow"
              label="Reason"
              placeholder="What for (optional)"
              {...bind('reason')}
            />
            <Button type="submit" hint="Enter">
              Record
            </Button>
          </div>
        )}
      </Form>
      <ul className="small">
        {ledger.map((entry) => (
          <li key={entry.id} className="row">
            <span className="dim grow clip">
              Day {dayOf(entry.minute)} · {entry.reason}
            </span>
            {entry.thalers > 0 && '+'}
            {number(entry.thalers)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
