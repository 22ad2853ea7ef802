import { X } from 'lucide-react';
import type { Duel, DuelForm, Duellist } from '#shared/contract/lab';
import { type Values, valuesInUse } from '#shared/domain/lab-fields';
import { isOneOf, SYSTEMS } from '#shared/terms';
import { listOf } from '#shared/words';
import { useJob } from '../../data/jobs';
import { useData } from '../../data/queries';
import { Button, IconButton } from '../../ui/button';
import { Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Picker } from '../../ui/picker';
import { Problem } from '../../ui/problem';
import { Section } from '../../ui/view';
import { AbilitiesField } from '../../widgets/abilities/abilities-field';
import { Shares } from '../../widgets/forecast/outlook';
import styles from './duels-page.module.css';
import { FieldsForm } from './guests/fields-form';
import { exactPercent } from './save-buttons';
import { setLabSetup, useLabSetup } from './setup';
import { SweepSection } from './sweep-section';

function FighterPicker({ onPick }: { onPick: (picked: Duellist) => void }) {
  const choices = useData('lab.fighters', {}).data?.map(({ id, detail, ...picked }) => ({
    id,
    label: picked.name,
    note: detail,
    run: () => onPick(picked),
  }));
  return <Picker title="A character or monster" choices={choices ?? []} />;
}

function Result({ duel, names: [a, b] }: { duel: Duel; names: string[] }) {
  const { data, problem, stale } = useJob('lab.duel', duel);
  return (
    <Section title="Exact result, fought to the finish">
      <Problem>{problem}</Problem>
      {!problem && !data && <p className="dim">Working it out…</p>}
      {data && (
        <Shares
          stale={stale}
          show={(chances) => chances.map((chance) => exactPercent(chance))}
          shares={[
            { label: `${a} wins`, chance: data.win, tone: 'green' },
            { label: 'draw', chance: data.draw, tone: 'gold' },
            { label: `${b} wins`, chance: data.loss, tone: 'red' },
          ]}
        />
      )}
    </Section>
  );
}

/** Only these are kept, so that the other switches go on following the house rules. */
const departures = ({ rules }: DuelForm, values: Values): Values =>
  Object.fromEntries(
    rules.flatMap(({ key, initial }) => {
      const value = values[key] ?? initial;
      return value === initial ? [] : [[key, value]];
    }),
  );

const SIDES = ['a', 'b'] as const;
const NOBODY: Duellist = { name: '', leftOut: [], values: {}, abilities: [] };

function DuelSetUp({ form, forms }: { form: DuelForm; forms: DuelForm[] }) {
  const { duels, duellists } = useLabSetup((setup) => setup);
  const kept = duels[form.name] ?? {};
  const change = (patch: typeof kept) =>
    setLabSetup({ duels: { ...duels, [form.name]: { ...kept, ...patch } } });
  const isOwn = isOneOf(SYSTEMS, form.name);
  const family = isOwn ? 'own' : form.name;
  const pair = { a: duellists[family]?.a ?? NOBODY, b: duellists[family]?.b ?? NOBODY };
  const rules = valuesInUse(form.rules, kept.rules ?? {});
  const fighter = (side: 'a' | 'b') => valuesInUse(form.fighter, pair[side].values, rules);
  const { data: counted } = useData(
    'lab.duelLines',
    isOwn ? { a: pair.a.abilities, b: pair.b.abilities } : null,
  );
  const duel: Duel = {
    system: form.name,
    rules,
    a: fighter('a'),
    b: fighter('b'),
    abilities: counted && { a: counted.a.lines, b: counted.b.lines },
  };
  const names = SIDES.map((side) => {
    const [letter, { name }] = [side.toUpperCase(), pair[side]];
    return name ? `${name} (${letter})` : letter;
  });
  return (
    <>
      <section
        className={classes('card row top', styles.duelRules)}
        aria-label="System and switches"
      >
        <Select
          className={styles.system}
          label="System"
          options={forms.map(({ name, title }) => [name, title])}
          value={form.name}
          onChange={(system) => setLabSetup({ system })}
        />
        <div className="grow">
          <FieldsForm
            label="Switches"
            fields={form.rules}
            values={rules}
            onChange={(next) => change({ rules: departures(form, next) })}
          />
        </div>
      </section>
      <div className="columns">
        {SIDES.map((side, i) => {
          const { name, values, abilities } = pair[side];
          const leftOut = [...pair[side].leftOut, ...(counted?.[side].leftOut ?? [])];
          const title = name ? (names[i] ?? name) : `Fighter ${names[i]}`;
          const set = (one: Duellist) =>
            setLabSetup({ duellists: { ...duellists, [family]: { ...pair, [side]: one } } });
          const tools = isOwn && (
            <>
              <Button compact onClick={() => showDialog(<FighterPicker onPick={set} />)}>
                {name ? 'Another…' : 'From the campaign…'}
              </Button>
              {name && <IconButton icon={X} label={`Clear ${title}`} onClick={() => set(NOBODY)} />}
            </>
          );
          return (
            <Section key={side} title={title} tools={tools}>
              <FieldsForm
                label={`${title}’s figures`}
                fields={form.fighter}
                values={duel[side]}
                rules={rules}
                onChange={(next) => set({ ...pair[side], values: { ...values, ...next } })}
              />
              {isOwn && (
                <AbilitiesField
                  editor={{
                    value: { abilities },
                    set: (patch) => set({ ...pair[side], ...patch }),
                  }}
                />
              )}
              {leftOut.length > 0 && (
                <p className="dim small">A duel leaves out {listOf(leftOut)}.</p>
              )}
            </Section>
          );
        })}
      </div>
      {(counted || !isOwn) && (
        <>
          <Result duel={duel} names={names} />
          <SweepSection
            form={form}
            duel={duel}
            sweep={kept.sweep ?? null}
            onChange={(sweep) => change({ sweep })}
          />
        </>
      )}
    </>
  );
}

export function DuelsPage() {
  const { data: forms } = useData('lab.duelForms', {});
  const own = useData('rules.view', {}).data?.rules.system;
  const system = useLabSetup((setup) => setup.system) ?? own;
  const form = forms?.find(({ name }) => name === system);
  return forms && form && <DuelSetUp form={form} forms={forms} />;
}
