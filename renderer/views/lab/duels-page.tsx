import type { Duel, DuelForm } from '#shared/contract/lab';
import { type Values, valuesInUse } from '#shared/domain/lab-fields';
import { isOneOf, SYSTEMS } from '#shared/terms';
import { useJob } from '../../data/jobs';
import { useData } from '../../data/queries';
import { Button, classes } from '../../ui/button';
import { Select } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Picker } from '../../ui/picker';
import { Section } from '../../ui/view';
import { Shares } from '../forecast/figures';
import { useBench } from './bench';
import { FieldsForm } from './guests/fields-form';
import { exactPercent } from './saving';
import { SweepSection } from './sweep-section';

function FighterPicker({ onPick }: { onPick: (values: Values) => void }) {
  const choices = useData('lab.fighters', {}).data?.map(({ id, name, detail, values }) => ({
    id,
    label: name,
    note: detail,
    run: () => onPick(values),
  }));
  return <Picker title="A character or monster" choices={choices ?? []} />;
}

function Result({ duel }: { duel: Duel }) {
  const { data, problem, stale } = useJob('lab.duel', duel);
  return (
    <Section
      title="Exact result, fought to the finish"
      className={classes('card', stale && 'stale')}
    >
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      {!problem && !data && <p className="dim">Working it out…</p>}
      {data && (
        <Shares
          show={exactPercent}
          shares={[
            { label: 'A wins', chance: data.win, tone: 'green' },
            { label: 'draw', chance: data.draw, tone: 'gold' },
            { label: 'B wins', chance: data.loss, tone: 'red' },
          ]}
        />
      )}
    </Section>
  );
}

function DuelSetUp({ form, forms }: { form: DuelForm; forms: DuelForm[] }) {
  const kept = useBench((bench) => bench.duels[form.name]) ?? {};
  const change = (patch: typeof kept) =>
    useBench.setState(({ duels }) => ({ duels: { ...duels, [form.name]: { ...kept, ...patch } } }));
  const rules = valuesInUse(form.rules, kept.rules ?? {});
  const fighter = (side: 'a' | 'b') => valuesInUse(form.fighter, kept[side] ?? {}, rules);
  const duel = { system: form.name, rules, a: fighter('a'), b: fighter('b') };
  return (
    <>
      <section className="card row top duel-rules" aria-label="System and switches">
        <Select
          label="System"
          options={forms.map(({ name, title }) => [name, title])}
          value={form.name}
          onChange={(system) => useBench.setState({ system })}
        />
        <div className="grow">
          <FieldsForm
            label="Switches"
            fields={form.rules}
            values={rules}
            onChange={(next) => change({ rules: next })}
          />
        </div>
      </section>
      <div className="columns">
        {(['a', 'b'] as const).map((side) => {
          const title = `Fighter ${side.toUpperCase()}`;
          const set = (values: Values) => change({ [side]: values });
          const fill = isOneOf(SYSTEMS, form.name) && (
            <Button compact onClick={() => showDialog(<FighterPicker onPick={set} />)}>
              From the campaign…
            </Button>
          );
          return (
            <Section key={side} title={title} tools={fill}>
              <FieldsForm
                label={`${title}’s figures`}
                fields={form.fighter}
                values={duel[side]}
                rules={rules}
                onChange={set}
              />
            </Section>
          );
        })}
      </div>
      <Result duel={duel} />
      <SweepSection
        form={form}
        duel={duel}
        sweep={kept.sweep ?? null}
        onChange={(sweep) => change({ sweep })}
      />
    </>
  );
}

export function DuelsPage() {
  const { data: forms } = useData('lab.duelForms', {});
  const own = useData('rules.view', {}).data?.rules.system;
  const system = useBench((bench) => bench.system) ?? own;
  const form = forms?.find(({ name }) => name === system);
  return forms && form && <DuelSetUp form={form} forms={forms} />;
}
