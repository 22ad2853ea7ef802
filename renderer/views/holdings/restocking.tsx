import { useAction } from '../../actions/bindings';
import { act, offerUndo } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Section } from '../../ui/view';

/** Shows only once time has left something to restock. */
export function Restocking({ id }: { id: number }) {
  const due = useData('holding.restocking', { id }).data;
  useAction('holding.restock', () =>
    act('holding.restock', { id }, { onDone: ({ value }) => offerUndo(value) }),
  );
  return (
    due && (
      <Section title={`Left for ${due.leftFor}`} className="panel">
        <p className="dim">{due.change}</p>
        <div className="row">
          <Button action="holding.restock">Restock</Button>
        </div>
      </Section>
    )
  );
}
