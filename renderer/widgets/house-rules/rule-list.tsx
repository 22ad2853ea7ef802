import { RotateCcw } from 'lucide-react';
import type { HouseRules, RuleName } from '#shared/domain/house-rules';
import { ATTITUDES } from '#shared/domain/meeting';
import { RULE_NAMES, RULE_NOTES, type RuleNote, ruleValue } from '#shared/rule-notes';
import { capitalised } from '#shared/words';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { IconButton } from '../../ui/button';
import { Check, Segments } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { numeric } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { Labelled } from '../../ui/input';
import { Section } from '../../ui/view';
import styles from './rule-list.module.css';
import { TerrainTable, WeatherTable } from './travel-tables';
import { WoundTable } from './wound-table';

interface Props {
  name: RuleName;
  rules: HouseRules;
  fightId: number | null;
}

/** What stands over each number of a rule that is a row of them, and what it is called. */
const CELLS = {
  residentDice: (at: number) => ({ head: `${at + 1}`, label: `Resident dice at level ${at + 1}` }),
  reactionTable(at: number) {
    const head = capitalised(ATTITUDES[at + 1] ?? '');
    return { head, label: `${head} from` };
  },
};

function Control({ name, rules, fightId }: Props) {
  const { label, choices } = RULE_NOTES[name];
  const value = rules[name];
  const change = (next: unknown) => ({ fightId, [name]: next });
  if (name === 'woundTable') return <WoundTable rows={rules.woundTable} fightId={fightId} />;
  if (name === 'terrainTable') return <TerrainTable rows={rules.terrainTable} />;
  if (name === 'weatherTable') return <WeatherTable rows={rules.weatherTable} />;
  if (name === 'residentDice' || name === 'reactionTable') {
    const cells = rules[name].map((number, at) => ({ number, at, ...CELLS[name](at) }));
    return (
      <div className={styles.cells}>
        {cells.map(({ number, at, head, label }) => (
          <Labelled key={head} label={head}>
            <Inline
              boxed
              full
              label={label}
              value={number}
              save={(text) => send('rules.set', change(rules[name].with(at, numeric(text))))}
            />
          </Labelled>
        ))}
      </div>
    );
  }
  if (typeof value === 'boolean')
    return <Check label={label} value={value} onChange={(on) => act('rules.set', change(on))} />;
  if (choices)
    return (
      <Segments
        bare
        className="nowrap"
        label={label}
        options={Object.entries(choices)}
        value={String(value)}
        onChange={(next) => act('rules.set', change(next))}
      />
    );
  const isNumber = typeof value === 'number';
  return (
    <Inline
      boxed
      className="nowrap"
      label={label}
      value={isNumber ? value : String(value)}
      save={(text) => send('rules.set', change(isNumber ? numeric(text) : text))}
    />
  );
}

interface RuleListProps {
  fightId: number | null;
  sections: RuleNote['section'][];
}

export function RuleList({ fightId, sections }: RuleListProps) {
  const { data } = useData('rules.view', { fightId });
  if (!data) return null;
  const { rules, defaults, changed } = data;

  function row(name: RuleName) {
    const { label, note, house } = RULE_NOTES[name];
    const isTable = Array.isArray(rules[name]);
    const control = <Control name={name} rules={rules} fightId={fightId} />;
    const words = (
      <div className="grow">
        <b>{label}</b>{' '}
        {changed.includes(name) ? (
          <Pill inline tone="gold">
            Changed
          </Pill>
        ) : (
          house && <Pill inline>House default</Pill>
        )}
        <p className="dim small">{note}</p>
      </div>
    );
    const reset = (
      <span className={styles.reset}>
        {changed.includes(name) && (
          <IconButton
            icon={RotateCcw}
            label={`Reset ${label}${isTable ? '' : ` to ${ruleValue(name, defaults)}`}`}
            onClick={() => act('rules.reset', { fightId, names: [name] })}
          />
        )}
      </span>
    );
    return (
      <li key={name} className={classes('row', styles.rule, isTable && styles.below)}>
        {isTable ? (
          <>
            <div className="row">
              {words}
              {reset}
            </div>
            {control}
          </>
        ) : (
          <>
            {words}
            {control}
            {reset}
          </>
        )}
      </li>
    );
  }

  return sections.map((section) => (
    <Section key={section} title={section}>
      <ul>{RULE_NAMES.filter((name) => RULE_NOTES[name].section === section).map(row)}</ul>
    </Section>
  ));
}
