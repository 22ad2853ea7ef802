import { useState } from 'react';
import { conditionsLike, type Inflicted, readConditions } from '#shared/abilities/read-condition';
import { sameCondition } from '#shared/abilities/words';
import {
  listAbilities,
  roughTimeLeft,
  roundedTimeLeft,
  timeLeft,
  writeDuration,
} from '#shared/abilities/write';
import type { CreatureAtHand } from '#shared/contract/effects';
import type { Condition } from '#shared/domain/ability';
import { keyOf, type Subject } from '#shared/subject';
import { capitalised, listOf } from '#shared/words';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { PillButton } from '../../ui/badges';
import { showDialog } from '../../ui/dialog';
import { FormDialog } from '../../ui/form';
import { type Choice, PickList } from '../../ui/picker';
import { subjectsOf, useChooser } from './chooser';
import styles from './conditions.module.css';
import type { Selection } from './selection';

const lift = (subjects: Subject[], name: string) => act('conditions.lift', { subjects, name });

const conditionOf = ({ conditions }: CreatureAtHand, name: string) =>
  conditions.find((condition) => sameCondition(condition.name, name));

const namesOf = (some: CreatureAtHand[]): string =>
  some.length > 3 ? `${some.length} creatures` : listOf(some.map(({ name }) => name));

function lifting(chosen: CreatureAtHand[], name: string): Choice {
  const bearers = chosen.filter((one) => conditionOf(one, name));
  const own = chosen.length === 1 && chosen[0] && conditionOf(chosen[0], name);
  return {
    id: `lift ${name}`,
    label: `Lift ${name}`,
    note: own ? timeLeft(own) : namesOf(bearers),
    run: () => lift(subjectsOf(bearers), name),
  };
}

function ConditionList({ selection }: { selection: Selection }) {
  const [query, setQuery] = useState('');
  const { data: all = [] } = useData('creatures.atHand', selection);
  const { data: kinds = [] } = useData('library.conditions', {});
  const keys = selection.chosen.map(keyOf);
  const chosen = all.filter(({ subject, inReach }) => inReach && keys.includes(keyOf(subject)));
  const { word, isTimed, options } = readConditions(
    query,
    kinds.map(({ name }) => name),
  );

  function giving(outcome: Inflicted): Choice {
    const { condition, meaning, lasts } = outcome;
    const means = meaning ?? kinds.find(({ name }) => sameCondition(name, condition))?.abilities;
    const effects = [{ outcomes: [outcome], save: null, target: null }];
    return {
      id: condition,
      label: `${capitalised(condition)}${isTimed ? ` ${writeDuration(lasts)}` : ''}`,
      note: listAbilities(means ?? []) || 'Only a name',
      run: () => act('creatures.affect', { subjects: subjectsOf(chosen), effects }),
    };
  }

  // With a time, one that they have starts afresh. What only some have is first offered to the rest.
  const theirs = chosen.flatMap(({ conditions }) => conditions.map(({ name }) => name));
  const had = isTimed ? [] : conditionsLike(word, theirs);
  const isShared = (name: string) => chosen.every((one) => conditionOf(one, name));
  const gives = options.filter(({ condition }) => isTimed || !isShared(condition));
  const firstGiven = word === '' ? 0 : gives.findLastIndex(({ meaning }) => !meaning) + 1;
  const shown = [
    ...had.filter(isShared).map((name) => lifting(chosen, name)),
    ...gives.slice(0, firstGiven).map(giving),
    ...had.filter((name) => !isShared(name)).map((name) => lifting(chosen, name)),
    ...gives.slice(firstGiven).map(giving),
  ];
  return (
    <PickList
      title={chosen.length > 0 ? `Condition for ${namesOf(chosen)}` : 'Condition'}
      placeholder="par 2 · poisoned 1 hour · held until saved"
      onQuery={setQuery}
      shown={shown}
    />
  );
}

function ConditionForWhom({ selection }: { selection: Selection }) {
  const { fields, submit } = useChooser(selection, {
    submit: async (chosen) => ({ kind: 'done', value: subjectsOf(chosen), tables: [] }),
  });
  return (
    <FormDialog
      title="Condition for whom?"
      wide
      submit={submit}
      onDone={(chosen) => showConditions({ ...selection, chosen })}
      action="Choose the condition"
    >
      {fields}
    </FormDialog>
  );
}

export function showConditions(selection: Selection): void {
  const Step = selection.chosen.length > 0 ? ConditionList : ConditionForWhom;
  showDialog(<Step selection={selection} />);
}

interface PillsProps {
  of: Subject;
  conditions: Condition[];
  /** For a small card. */
  brief?: boolean;
}

/** Each with its time left. A click lifts it. */
export function ConditionPills({ of, conditions, brief }: PillsProps) {
  return conditions.map((condition) => {
    const { name, abilities } = condition;
    const left = timeLeft(condition);
    return (
      <PillButton
        key={name}
        className={brief ? undefined : styles.condition}
        tone="violet"
        title={[left, listAbilities(abilities), 'Click to lift it'].filter(Boolean).join('\n')}
        onClick={(event) => {
          event.stopPropagation();
          void lift([of], name);
        }}
      >
        <span className="unseen">Lift </span>
        {capitalised(name)}
        {left && !brief && ' ·'}{' '}
        {brief ? (
          roughTimeLeft(condition)
        ) : (
          <span className="nowrap">
            {roundedTimeLeft(condition)} <span aria-hidden>×</span>
          </span>
        )}
      </PillButton>
    );
  });
}
