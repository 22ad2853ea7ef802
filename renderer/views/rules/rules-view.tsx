import { useData } from '../../data/queries';
import { Section, View } from '../../ui/view';
import { RandomTable } from './random-table';
import { RuleList } from './rule-list';

export default function RulesView() {
  const { data: tables } = useData('library.tables', {});
  return (
    <View
      title="House rules"
      subtitle="A house default is Trovekeeper’s ruling where the game is silent. A fight keeps the rules it began with."
    >
      <RuleList
        fightId={null}
        sections={['Combat', 'Optional rules', 'Tasks', 'Characters', 'Holdings']}
      />
      <Section title="Tables">
        <p className="dim small">
          The rows are house defaults. If you own the book, type in its own.
        </p>
        <div>
          {tables?.map((table) => (
            <RandomTable key={table.id} table={table} />
          ))}
        </div>
      </Section>
    </View>
  );
}
