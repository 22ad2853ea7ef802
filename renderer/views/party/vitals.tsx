import { type ReactNode, useState } from 'react';
import type { Input } from '#shared/contract/index';
import type { Sheet } from '#shared/contract/party';
import type { Load } from '#shared/contract/supplies';
import { STAT_NAMES, STATS, WAY_NAMES, WAYS } from '#shared/terms';
import { signed } from '#shared/words';
import { send } from '../../data/commands';
import { HitsBar } from '../../ui/badges';
import { Field, Form, numeric, numericOrNull } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { EffectButtons } from '../../widgets/effects/actions';
import { ConditionPills } from '../../widgets/effects/conditions';
import { Hunger } from './hunger';
import styles from './vitals.module.css';

interface VitalProps {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}

function Vital({ title, note, children }: VitalProps) {
  return (
    <div className={styles.vital}>
      <div className="caption">{title}</div>
      <div className={styles.number}>{children}</div>
      <div className="dim small">{note}</div>
    </div>
  );
}

function LoadVital({ things, limit, coins, trove }: Load) {
  const parts = [coins > 0 && `${coins} in coin`, trove > 0 && `${trove} of a Trove`];
  return (
    <Vital title="Load" note={parts.filter(Boolean).join(', ')}>
      {things} <span className="dim">of {limit}</span>
    </Vital>
  );
}

function DamageField({ characterId }: { characterId: number }) {
  const [text, setText] = useState('');
  const heals = text.trim().startsWith('+');
  return (
    <div className={styles.hurt}>
      <Form
        submit={() =>
          send('character.affect', { characterId, heals, dice: text.replace(/^\s*[-+−]/, '') })
        }
        onDone={() => setText('')}
      >
        <Field
          label="Damage, or + to heal"
          name="dice"
          placeholder="3, d6 or +2"
          value={text}
          onChange={setText}
        />
      </Form>
    </div>
  );
}

type Numbers =
  'hits' | 'maxHits' | 'mana' | 'maxMana' | (typeof STATS)[number] | (typeof WAYS)[number];

export function Vitals({ sheet }: { sheet: Sheet }) {
  const update = (patch: Omit<Input<'character.update'>, 'characterId'>) =>
    send('character.update', { characterId: sheet.id, ...patch });
  const numberField = (label: string, name: Numbers, value: number, className?: string) => (
    <Inline
      label={label}
      value={value}
      className={className}
      save={(text) => update({ [name]: numeric(text) })}
    />
  );
  const fcNotes = [
    sheet.fcOverride !== null && `${sheet.fcByRules} by the rules`,
    sheet.fcBonus !== 0 && `${signed(sheet.fcBonus)} from abilities`,
  ];
  function saveFc(text: string) {
    const typed = numericOrNull(text);
    const isUsual = typed === null || typed === sheet.fcByRules;
    return update({ fcOverride: isUsual ? null : typed - sheet.fcBonus });
  }
  return (
    <section className="card stack" aria-label="Vitals">
      <div className={styles.vitals}>
        <Vital title="Hits" note={<HitsBar {...sheet} />}>
          {numberField('Hits', 'hits', sheet.hits, sheet.hits <= 0 ? 'bad' : undefined)}
          <span className="dim">of</span>
          {numberField('Maximum Hits', 'maxHits', sheet.maxHits)}
        </Vital>
        <DamageField characterId={sheet.id} />
        <Vital title="FC" note={fcNotes.filter(Boolean).join(', ')}>
          <Inline label="Fighting Capability" value={sheet.fc} save={saveFc} />
        </Vital>
        <Vital title="Mana">
          {numberField('Mana', 'mana', sheet.mana)}
          <span className="dim">of</span>
          {numberField('Maximum mana', 'maxMana', sheet.maxMana)}
        </Vital>
        <Vital title="Armour" note={sheet.shield && 'and a shield'}>
          {sheet.armour}
        </Vital>
        <Vital title="Speed">
          {sheet.speed} <span className="dim">ft</span>
        </Vital>
        {sheet.load && <LoadVital {...sheet.load} />}
      </div>
      <div className={styles.vitals}>
        {STATS.map((stat) => (
          <Vital key={stat} title={STAT_NAMES[stat]}>
            {numberField(STAT_NAMES[stat], stat, sheet.stats[stat].score)}
            {sheet.stats[stat].modifier !== 0 && (
              <span className="dim">{signed(sheet.stats[stat].modifier)}</span>
            )}
          </Vital>
        ))}
        {WAYS.map((way) => (
          <Vital key={way} title={`${WAY_NAMES[way]} levels`}>
            {numberField(`${WAY_NAMES[way]} levels`, way, sheet.ways[way])}
          </Vital>
        ))}
      </div>
      <div className="row top">
        <div className="row wrap grow">
          <ConditionPills of={{ type: 'character', id: sheet.id }} conditions={sheet.conditions} />
          <Hunger hunger={sheet.hunger} />
        </div>
        <EffectButtons />
      </div>
    </section>
  );
}
