import { openEntry } from '../../data/position';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { classes } from '../../ui/classes';
import { Section, View } from '../../ui/view';
import { RuleList } from '../../widgets/house-rules/rule-list';
import styles from './rules-view.module.css';

export default function RulesView() {
  const { data: tables } = useData('library.tables', {});
  return (
    <View
      title="House rules"
      subtitle="A house default is Trovekeeper’s ruling where the game is silent. A fight keeps the rules it began with."
    >
      <RuleList
        fightId={null}
        sections={[
          'Combat',
          'Optional rules',
          'Tasks',
          'Characters',
          'Holdings',
          'Travel',
          'Town',
          'Supplies',
          'Load',
        ]}
      />
      <Section title="Tables">
        <p className="dim small">
          The rows are house defaults. If you own the book, open a table and type in its own.
        </p>
        <div>
          {tables?.map(({ id, name, note, changed }) => (
            <button
              key={id}
              type="button"
              className={classes('row', styles.randomTable)}
              onClick={() => openEntry('tables', id)}
            >
              <b className="clip">{name}</b>
              <span className="dim small nowrap">{note}</span>
              {changed && <Pill tone="gold">Changed</Pill>}
            </button>
          ))}
        </div>
      </Section>
    </View>
  );
}
